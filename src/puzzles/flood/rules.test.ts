import { expect, test } from "vitest";
import { coloringsByDepth } from "../../../test/oracles/classic-colorings.ts";
import { floodsAll, SEQUENCES } from "../../../test/oracles/classic-sequences.ts";
import { rows } from "../../core/grid.ts";
import { CLASSIC } from "./classic/rules.ts";
import { flood, floodBoard, WALL } from "./rules.ts";
import { fromText, toText } from "./text.ts";

test("the Classic board has five different rows, and 5, 7, 7 and 6 tiles of its colors", () => {
  expect(new Set(rows(CLASSIC, CLASSIC.cells).map(String)).size).toBe(5);
  const counts = [0, 1, 2, 3].map((color) => CLASSIC.cells.filter((cell) => cell === color).length);
  expect(counts).toEqual([5, 7, 7, 6]);
});

test("its region starts as cell 0, and Coral makes it cells 0, 1, 5 and 6", () => {
  expect(flood.settled(CLASSIC)).toEqual([0]);
  expect(flood.settled(flood.play(CLASSIC, 1)).sort()).toEqual([0, 1, 5, 6]);
});

test("the first oracle finds 415 boards, the first solved at depth 8, and so do the rules", () => {
  const layers = coloringsByDepth();
  expect(layers.map((layer) => layer.length)).toEqual([1, 3, 3, 9, 13, 26, 56, 90, 91, 72, 45, 6]);
  expect(layers.findIndex((layer) => layer.some((board) => new Set(board).size === 1))).toBe(8);

  const reached = new Map([[CLASSIC.cells.join(""), CLASSIC]]);
  for (const board of reached.values()) {
    for (const color of flood.legalMoves(board)) {
      const next = flood.play(board, color);
      reached.set(next.cells.join(""), next);
    }
  }
  expect([...reached.keys()].sort()).toEqual(layers.flat().sort());
});

test("the second oracle finds three winners among 6,561 sequences", () => {
  expect(new Set(SEQUENCES.map(String)).size).toBe(6561);
  const winners = SEQUENCES.filter(floodsAll).map((route) => route.join(""));
  expect(winners.sort()).toEqual(["10231023", "13210231", "13231023"]);
});

test("corners do not join, rows do not wrap, and a move may take in nothing", () => {
  const board = floodBoard({ width: 3, height: 2, cells: [0, 0, 0, 1, 2, 0] }, 2);
  expect(flood.settled(board).sort()).toEqual([0, 1, 2, 5]);
  const checkered = floodBoard({ width: 2, height: 2, cells: [0, 1, 1, 0] });
  expect(flood.settled(checkered)).toEqual([0]);
  expect(flood.settled({ ...checkered, start: 1 })).toEqual([1]);
  expect(flood.legalMoves(CLASSIC)).toEqual([1, 2, 3]);
  expect(flood.affected(CLASSIC, 3)).toEqual([]);
});

test("a wall is no color, joins nothing, and need not be flooded", () => {
  const board = floodBoard({ width: 3, height: 2, cells: [0, WALL, 0, 1, 1, 1] });
  expect(flood.legalMoves(board)).toEqual([1]);
  expect(flood.affected(board, 1).sort()).toEqual([3, 4, 5]);
  expect(flood.isSolved(flood.play(board, 1))).toBe(false);
  expect(flood.isSolved(flood.play(flood.play(board, 1), 0))).toBe(true);
  expect(toText(board)).toBe("0_0/111");
  expect(fromText("0_0/111")).toEqual({ ok: true, value: board });
});
