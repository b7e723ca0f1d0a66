// Random small boards of every kind, for the tests of what reads and writes them.
import fc from "fast-check";
import { range } from "../src/core/grid.ts";
import { floodBoard } from "../src/puzzles/flood/rules.ts";
import { lightsBoard } from "../src/puzzles/lights/variant.ts";

function grids(values: number, minSide: number) {
  const side = fc.integer({ min: minSide, max: 7 });
  return fc.tuple(side, side).chain(([width, height]) => {
    const length = { minLength: width * height, maxLength: width * height };
    return fc.array(fc.nat(values - 1), length).map((cells) => ({ width, height, cells }));
  });
}

export function floodBoards(colors: number, { anyStart = false, minSide = 1 } = {}) {
  return fc
    .tuple(grids(colors, minSide), fc.nat())
    .map(([grid, start]) => floodBoard(grid, anyStart ? start % grid.cells.length : 0));
}

export function lightsBoards(minSide = 1) {
  return grids(2, minSide).map((grid) => lightsBoard(grid));
}

/** With `states` 3, squares can be missing. */
export function variantBoards(states = 3) {
  return grids(states, 1).chain((grid) => {
    const area = grid.cells.length;
    const shapes = fc.array(fc.subarray(range(area)), { minLength: area, maxLength: area });
    const on = fc.constant(true);
    return fc
      .record({ wrap: on, goal: fc.constant(1), shapes }, { requiredKeys: [] })
      .map((variant) => lightsBoard(grid, variant));
  });
}
