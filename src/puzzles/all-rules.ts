// Each puzzle's rules, under its ID.
export { floodPuzzle as flood } from "./flood/puzzle.ts";
export { lightsPuzzle as lights } from "./lights/puzzle.ts";
