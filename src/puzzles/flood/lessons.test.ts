import { expect, test } from "vitest";
import { finish, type Solved } from "../../core/search.ts";
import { floodCoaching } from "./coach/coach.ts";
import { FLOOD_LESSONS } from "./lessons.ts";
import { type FloodBoard, flood } from "./rules.ts";
import { searchFlood } from "./solve/search.ts";

const [BLUE, CORAL, GOLD, TEAL] = [0, 1, 2, 3];

const boardOf = (id: (typeof FLOOD_LESSONS)[number]["id"]) =>
  FLOOD_LESSONS.find((lesson) => lesson.id === id)!.board;
const bestLine = (board: FloodBoard) => (finish(searchFlood(board)) as Solved).moves;
const taken = (board: FloodBoard, color: number) => flood.affected(board, color).length;
const bestMoves = (board: FloodBoard) =>
  flood
    .legalMoves(board)
    .filter((color) => bestLine(flood.play(board, color)).length < bestLine(board).length);
const reason = (board: FloodBoard) =>
  floodCoaching.advise(board, bestLine(board), { moves: [], isShortest: true }).why;

test.each(FLOOD_LESSONS)("$id has par $par, and is tiny", ({ board, par }) => {
  expect(finish(searchFlood(board))).toMatchObject({ status: "optimal", lowerBound: par });
  expect(board.colors).toBeLessThanOrEqual(4);
  expect(Math.max(board.width, board.height)).toBeLessThanOrEqual(5);
});

test("region: each color in turn is one patch", () => {
  expect(bestLine(boardOf("region"))).toEqual([CORAL, GOLD, TEAL]);
});

test("corners: the diagonal Blue is not in the region, and needs a move of its own", () => {
  const board = boardOf("corners");
  expect([board.cells[4], flood.settled(board)]).toEqual([BLUE, [0]]);
  expect(bestLine(board)).toEqual([CORAL, BLUE]);
});

test("greedy: the color that takes most costs a move", () => {
  const board = boardOf("greedy");
  expect([taken(board, CORAL), taken(board, GOLD)]).toEqual([2, 1]);
  expect(bestMoves(board)).toEqual([GOLD]);
  expect(bestLine(board)).toEqual([GOLD, CORAL, BLUE]);
});

test("far-side: only the small step toward the farthest tiles keeps par", () => {
  const board = boardOf("far-side");
  expect([taken(board, CORAL), bestMoves(board)]).toEqual([6, [GOLD]]);
  expect(reason(board)).toEqual({ kind: "nearer", tiles: 2 });
});

test("finish-color: only the last tile of a color keeps par", () => {
  const board = boardOf("finish-color");
  expect([taken(board, TEAL), bestMoves(board)]).toEqual([8, [GOLD]]);
  expect(reason(board)).toEqual({ kind: "last-of-color", tiles: 1 });
  expect(new Set(bestLine(board)).size).toBe(bestLine(board).length);
});
