// Each puzzle's share of the command.
export { floodFace as flood } from "./flood/command/face.ts";
export { lightsFace as lights } from "./lights/command/face.ts";
export { quiltFace as quilt } from "./quilt/command/face.ts";
