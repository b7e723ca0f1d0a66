import { expect, test } from "vitest";
import { shiftToCenter } from "./center.ts";

test("a flower of hexagons moves a quarter of a tile to the left, and a full board stays", () => {
  const layout = { width: 3, height: 3, tiles: "hexagons" } as const;
  // The flower spans 0.5 to 3.5, in a drawing that is 3.5 wide.
  expect(shiftToCenter(layout, (cell) => cell !== 0 && cell !== 6)).toBeCloseTo(-0.25 / 3.5);
  expect(shiftToCenter(layout, () => true)).toBeCloseTo(0);
});
