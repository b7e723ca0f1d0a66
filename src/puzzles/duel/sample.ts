import { digits } from "../../core/grid.ts";
import { asDuel } from "./puzzle.ts";

/** A game in its middle, which says more than a deal does. */
export const SAMPLE = asDuel({
  ...digits("43251111/25342111/04523411/00245131/00034252/00002345/00053424"),
  colors: 6,
});
