// Each puzzle's rules, under its ID, and the type of its board object in the library.
export { type FloodBoard, floodPuzzle as flood } from "./flood/puzzle.ts";
export { type LightsBoard, lightsPuzzle as lights } from "./lights/puzzle.ts";
export { type QuiltBoard, quiltPuzzle as quilt } from "./quilt/puzzle.ts";
