// Each puzzle's share of the command.

export { duelFace as duel } from "./duel/command/face.ts";
export { floodFace as flood } from "./flood/command/face.ts";
export { lightsFace as lights } from "./lights/command/face.ts";
export { quiltFace as quilt } from "./quilt/command/face.ts";
