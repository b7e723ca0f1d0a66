import { expect, test } from "vitest";
import { PUZZLES } from "../../puzzles.ts";
import { shiftToCenter } from "./center.ts";

test.each([
  ["01/10", 0],
  // Its three hexagons in a row span 0.5 to 3.5, of a drawing that is 3.5 wide.
  ["_01/120/_12;tiles=hexagons", -0.25 / 3.5],
])("%s is moved by %f of its width", (text, shift) => {
  expect(shiftToCenter(PUZZLES.quilt.fromText(text).value)).toBeCloseTo(shift);
});
