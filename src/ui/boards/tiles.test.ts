import { expect, test } from "vitest";
import { STEPS } from "./cursor.ts";
import { stepFrom } from "./tiles.ts";

test.each([
  [{ width: 4, height: 3 }, 6, { Home: 4, End: 7, ArrowUp: 2 }],
  [{ width: 4, height: 3 }, 7, { End: 7, ArrowRight: 7 }],
  [{ width: 4, height: 3, sideways: true }, 6, { Home: 2, End: 10, ArrowUp: 5 }],
  [{ width: 8, height: 1, tiles: "ring" }, 7, { Home: 0, End: 7, ArrowRight: 0 }],
])("keys move along the row as it is drawn (%j)", (layout, cell, expected) => {
  for (const [key, to] of Object.entries(expected))
    expect(stepFrom(layout, cell, STEPS[key])).toBe(to);
});
