import fc from "fast-check";
import { expect, test } from "vitest";
import type { Board, GameId } from "../../src/puzzles/board.ts";
import { toText } from "../../src/puzzles/board-text.ts";
import { flips, isWrong, lights, press } from "../../src/puzzles/lights/rules.ts";
import { darkBoard, withRules } from "../../src/puzzles/lights/variant.ts";
import { type Reading, readBoard, toTathamId } from "../../src/puzzles/readers.ts";
import { floodBoards, variantBoards } from "../any-board.ts";

function read<G extends GameId>(game: G, text: string) {
  const result = readBoard(game, text);
  if (!result.ok) throw new Error(result.error.code);
  return (result.value satisfies Reading).board;
}

test.each([
  "3x2:012210,7",
  "3x2c6m5:012210,7",
  '"3x2:012210,7"',
  "Stuck on this one\n3x2:012210,7",
  "https://example.org/puzzles/js/flood.html#3x2:012210,7",
  "flood.html#3x2%3A012210%2C7",
  "sgtpuzzles:flood:3x2:012210,7",
])("%j is a Flood ID", (text) => {
  expect(toText(read("flood", text))).toBe("012/210");
});

test("a lone size is a square", () => {
  expect(toText(read("flood", "2:0112,3"))).toBe("01/12");
});

test("a row of the matrix is what one press flips, and may start inside a digit", () => {
  // The rows are 110, 010 and 011, and the grid is 110.
  const board = read("lights", "3x1:C98,C");
  expect(board.controls.press).toEqual([[0, 1], [1], [1, 2]]);
  expect(lights.isSolved(press(board, [0]))).toBe(true);
});

test("crosses need no matrix in board text", () => {
  const board = press(darkBoard({ width: 4, height: 3 }), [5]);
  expect(read("lights", toTathamId(board, 0)!)).toEqual(board);
  expect(toText(read("lights", toTathamId(withRules(board, { wrap: true }), 0)!))).toMatch(
    /^[01/]+;wrap$/,
  );
});

test("a written ID reads back as the same puzzle", () => {
  fc.assert(
    fc.property(floodBoards(10, { minSide: 2 }), (board) => {
      expect(read("flood", toTathamId(board, 9)!)).toEqual(board);
    }),
  );
  const puzzle = (board: Extract<Board, { game: "lights" }>) =>
    board.cells.map((_, cell) => [isWrong(board, cell), new Set(flips(board, cell))]);
  fc.assert(
    fc.property(variantBoards(2), (board) => {
      expect(puzzle(read("lights", toTathamId(board, 0)!))).toEqual(puzzle(board));
    }),
  );
});

test("a board that the format cannot hold has no ID", () => {
  const boards = [
    read("flood", "01/10;start=2,2"),
    read("flood", "01/1a"),
    read("lights", "01/_1"),
    darkBoard({ width: 100, height: 100 }),
  ];
  for (const board of boards) expect(toTathamId(board, 5)).toBeUndefined();
});

test.each([
  ["flood", "9x9c4m0#271828", { code: "seed-id" }],
  ["lights", "flip.html#4x4r%23271828", { code: "seed-id" }],
  ["flood", "10x10c4m2", { code: "no-id" }],
  ["lights", "4x4c", { code: "no-id" }],
  [
    "flood",
    "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1",
    { code: "bad-save" },
  ],
  ["lights", "+---+---+\n|   |   |\n| ..|## |\n|   |   |\n+---+---+\n", { code: "no-id" }],
  ["flood", "3x2:01221,7", { code: "id-length", part: "grid", expected: 6, found: 5 }],
  ["lights", "3x1:c9,c", { code: "id-length", part: "matrix", expected: 3, found: 2 }],
  ["lights", "3x1:c98", { code: "id-length", part: "grid", expected: 1, found: 0 }],
  ["lights", "3x2:012210,7", { code: "wrong-game", game: "flood" }],
  ["flood", "3x1:c98,c", { code: "wrong-game", game: "lights" }],
  ["flood", "3x2:01z210,7", { code: "bad-id" }],
  ["flood", "0x2:1,7", { code: "bad-id" }],
  ["flood", "101x1:0,1", { code: "too-large" }],
  ["flood", "https://example.org/flood.html", { code: "bad-link" }],
  ["flood", "https://example.org/flood.html#3x2%3", { code: "bad-link" }],
] as const)("%s %j is refused", (game, text, error) => {
  expect(readBoard(game, text)).toMatchObject({ ok: false, error });
});
