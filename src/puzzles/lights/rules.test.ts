import fc from "fast-check";
import { expect, test } from "vitest";
import { lightsOf, smallLights, square } from "../../../test/lights-boards.ts";
import { wins } from "../../../test/oracles/lights-brute-force.ts";
import { range } from "../../core/grid.ts";
import { seeded, shuffled } from "../../core/random.ts";
import { flips, lights, oddOnes, press } from "./rules.ts";
import { darkBoard, withRules } from "./variant.ts";

const dark = darkBoard(square(5));
const runs = smallLights.chain((board) =>
  fc.tuple(fc.constant(board), fc.array(fc.nat(board.cells.length - 1))),
);

test("a press flips 3 squares in a corner, 4 on an edge and 5 inside, and does not wrap", () => {
  const sizes = range(25).map((cell) => flips(dark, cell).length);
  expect(sizes.join("")).toBe(["34443", "45554", "45554", "45554", "34443"].join(""));
  expect(oddOnes(flips(dark, 9))).toEqual([4, 8, 9, 14]);
});

test("order does not matter, and a second press cancels the first", () => {
  fc.assert(
    fc.property(runs, fc.string(), ([board, presses], seed) => {
      const after = presses.reduce(lights.play, board);
      expect(press(board, shuffled(presses, seeded(seed)))).toEqual(after);
      expect(press(board, oddOnes(presses))).toEqual(after);
      expect(press(after, presses)).toEqual(board);
    }),
  );
});

test("every variant is won when the oracle says so", () => {
  fc.assert(
    fc.property(runs, ([board, presses]) => {
      expect(lights.isSolved(press(board, presses))).toBe(wins(board, presses));
    }),
    { numRuns: 500 },
  );
});

test("a torus wraps, and a cell that a press reaches twice stays as it was", () => {
  expect(flips(withRules(dark, { wrap: true }), 0)).toEqual([0, 1, 4, 5, 20]);
  expect(flips(withRules(darkBoard(square(2)), { wrap: true }), 0)).toEqual([0]);
});

test("a missing square is never pressed or flipped", () => {
  const board = lightsOf("02/00");
  expect(lights.legalMoves(board)).toEqual([0, 2, 3]);
  expect(press(board, [0]).cells).toEqual([1, 2, 1, 0]);
});

test("the goal can be every light on", () => {
  expect(lights.isSolved({ ...lightsOf("12/11"), goal: 1 })).toBe(true);
  expect(lights.isSolved({ ...dark, goal: 1 })).toBe(false);
});

test("a shape replaces the cross, and need not be mutual", () => {
  const board = withRules(lightsOf("000"), { shapes: [[0, 2], [1], [2]] });
  expect(press(board, [0]).cells).toEqual([1, 0, 1]);
  expect(press(board, [2]).cells).toEqual([0, 0, 1]);
});
