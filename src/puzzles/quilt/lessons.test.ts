import { expect, test } from "vitest";
import { quiltMinimum } from "../../../test/oracles/quilt-minimum.ts";
import { QUILT_LESSONS } from "./lessons.ts";
import { moveOf, quilt } from "./rules.ts";

const boardOf = (id) => QUILT_LESSONS.find((lesson) => lesson.id === id).board;

/** The fewest moves for a player who touches only this tile. */
function fromOneTile(start, cell) {
  let [boards, moves] = [[start], 0];
  for (; !boards.some(quilt.isSolved); moves++) {
    boards = boards.flatMap((board) =>
      board.colors.map((color) => quilt.play(board, moveOf(cell, color))),
    );
  }
  return moves;
}

test.each(QUILT_LESSONS)("$id has par $par", ({ board, par }) => {
  expect(quiltMinimum(board, board.cells.join(""), board.goal?.toString())).toBe(par);
});

test("middle: only the middle stripe keeps par", () => {
  expect([0, 1, 2, 3, 4].map((cell) => fromOneTile(boardOf("middle"), cell))).toEqual([
    4, 3, 2, 3, 4,
  ]);
});

test("two-places: one region, played again and again, takes four moves", () => {
  const board = boardOf("two-places");
  expect(Math.min(...board.cells.map((_, cell) => fromOneTile(board, cell)))).toBe(4);
});
