// Each puzzle's face, under its ID.
export { floodFace as flood } from "./flood/view/face.ts";
export { lightsFace as lights } from "./lights/view/face.ts";
export { quiltFace as quilt } from "./quilt/view/face.ts";
