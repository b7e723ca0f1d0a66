// The parts of the home page that draw boards, and so need every puzzle's code.
export { ALL_FACES } from "../faces.ts";
export { createCarryOn } from "./carry-on.ts";
export { createPreview } from "./preview.ts";
