import fc from "fast-check";
import { range } from "../src/core/grid.ts";
import { seeded } from "../src/core/random.ts";
import { type FloodBoard, floodBoard, WALL, wallProblem } from "../src/puzzles/flood/rules.ts";

/** The same boards, with up to a third of their tiles made walls that cut nothing off. */
export function withWalls(boards: fc.Arbitrary<FloodBoard>): fc.Arbitrary<FloodBoard> {
  return fc.tuple(boards, fc.nat()).map(([plain, seed]) => {
    const random = seeded(`walls ${seed}`);
    const area = plain.cells.length;
    let board = plain;
    for (let tries = 1 + random(Math.ceil(area / 3)); tries > 0; tries--) {
      const cells = board.cells.with(random(area), WALL);
      const walled = floodBoard({ ...board, cells }, board.start);
      if (!wallProblem(walled)) board = walled;
    }
    return board;
  });
}

/** Random boards whose color IDs have gaps, flooded from any cell. */
export function randomBoards(
  widths: [number, number],
  heights: [number, number],
  colors: [number, number],
) {
  const between = ([min, max]: [number, number]) => fc.integer({ min, max });
  return fc
    .tuple(between(widths), between(heights), between(colors), fc.nat())
    .map(([width, height, colorCount, seed]) => {
      const random = seeded(`${seed}`);
      const step = 1 + random(Math.floor(36 / colorCount));
      const cells = range(width * height).map(() => 35 - step * random(colorCount));
      return floodBoard({ width, height, cells }, random(cells.length));
    });
}

/** The boards, laid out on a tiling. Those whose tiles would not all be joined are left out. */
export function onTiling(tiles, arbitrary: fc.Arbitrary<FloodBoard>) {
  return arbitrary
    .map((board) => floodBoard({ ...board, tiles }, board.start))
    .filter((board) => !wallProblem(board));
}
