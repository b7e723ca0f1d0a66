import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { litAt, scrambled, square } from "../../../../test/lights-boards.ts";
import { minimumByTopRow, wins } from "../../../../test/oracles/lights-brute-force.ts";
import { range } from "../../../core/grid.ts";
import { LIT, type LightsBoard, lights, press } from "../rules.ts";
import { darkBoard } from "../variant.ts";
import { chase, chaseTable, quietPatterns } from "./chase.ts";
import { tutor } from "./tutor.ts";

const FIVE = square(5);
const counted = (columns: readonly number[]) => columns.map((column) => column + 1).join(" ");
const withBottom = (columns: readonly number[], side = 5) =>
  litAt(
    square(side),
    columns.map((column) => side * (side - 1) + column),
  );
const clears = (board: LightsBoard, top: readonly number[]) =>
  wins(board, [...top, ...chase(press(board, top))]);
const TOP_ROWS = range(32).map((bits) => range(5).filter((column) => (bits >> column) & 1));

describe("the table", () => {
  test("of 5×5 has seven rows", () => {
    expect(chaseTable(FIVE).map(({ bottom, top }) => [counted(bottom), counted(top)])).toEqual([
      ["1 2 3", "2"],
      ["1 2 4 5", "3"],
      ["1 3 4", "5"],
      ["1 5", "1 2"],
      ["2 3 5", "1"],
      ["2 4", "1 4"],
      ["3 4 5", "4"],
    ]);
  });

  test.each([3, 4, 5, 6, 7, 9])(
    "of side %i plays out, and lists every solvable bottom row",
    (side) => {
      const table = chaseTable(square(side));
      for (const { bottom, top } of table) expect(clears(withBottom(bottom, side), top)).toBe(true);
      expect((table.length + 1) * (quietPatterns(square(side)).length + 1)).toBe(2 ** side);
    },
  );

  test("in circulation is wrong: its bottom rows never occur, and four top rows in 32 work", () => {
    for (const bottom of [[0], [1], [2], [0, 1], [0, 2]]) {
      expect(minimumByTopRow(withBottom(bottom))).toBeUndefined();
    }
    for (const { bottom } of chaseTable(FIVE)) {
      expect(TOP_ROWS.filter((top) => clears(withBottom(bottom), top))).toHaveLength(4);
    }
  });
});

test("three sets of presses change nothing on 5×5", () => {
  const patterns = quietPatterns(FIVE);
  const topRow = (pattern: number[]) =>
    range(5)
      .map((cell) => Number(pattern.includes(cell)))
      .join("");
  expect(patterns.map((pattern) => [topRow(pattern), pattern.length])).toEqual([
    ["01110", 16],
    ["11011", 12],
    ["10101", 12],
  ]);
  for (const pattern of patterns) expect(wins(darkBoard(FIVE), pattern)).toBe(true);
  expect(quietPatterns(square(3))).toEqual([]);
});

describe("the tutor", () => {
  /** Follows the tutor to the end, checking what it says, and gives the whole run. */
  function follow(start: LightsBoard, made: readonly number[]): number[] {
    const moves = [...made];
    for (let next = tutor(start, moves); next.step !== "done"; next = tutor(start, moves)) {
      if (next.step === "top") expect(next.top).toContain(next.press);
      else
        expect([press(start, moves).cells[next.under], next.press]).toEqual([
          LIT,
          next.under + start.width,
        ]);
      moves.push(next.press);
      expect(moves.length).toBeLessThanOrEqual(2 * made.length + 2 * start.cells.length);
    }
    return moves;
  }

  test.each([3, 4, 5, 6, 7, 8, 9])("clears side %i, wherever the player strays", (side) => {
    const choices = fc.array(fc.option(fc.nat(side * side - 1), { freq: 2 }), { maxLength: 40 });
    fc.assert(
      fc.property(fc.string(), choices, (seed, strays) => {
        const start = scrambled(darkBoard(square(side)), seed);
        const moves: number[] = [];
        for (const stray of strays) {
          const next = tutor(start, moves);
          if (next.step !== "done") moves.push(stray ?? next.press);
        }
        expect(wins(start, follow(start, moves))).toBe(true);
      }),
      { numRuns: 12 },
    );
  });

  test.each([
    [1, 1],
    [7, 1],
    [1, 7],
    [2, 5],
    [19, 3],
  ])("clears %i×%i", (width, height) => {
    const start = scrambled(darkBoard({ width, height }), "thin");
    expect(wins(start, follow(start, []))).toBe(true);
  });

  test("reads the bottom row as the table does", () => {
    for (const row of chaseTable(FIVE)) {
      expect(tutor(withBottom(row.bottom), [])).toEqual({ step: "top", ...row, press: row.top[0] });
    }
  });

  test("finishes a top row before it chases, in any order and after a cancelled slip", () => {
    const start = withBottom([1, 3]);
    expect(tutor(start, [0])).toEqual({ step: "top", bottom: [1, 3], top: [0, 3], press: 3 });
    expect(tutor(start, [3])).toMatchObject({ step: "top", press: 0 });
    expect(tutor(start, [0, 12, 12])).toMatchObject({ step: "top", press: 3 });
    expect(tutor(start, [0, 3])).toEqual({ step: "chase", under: 0, press: 5 });
    expect(lights.isSolved(press(start, follow(start, [0, 12])))).toBe(true);
  });

  test("refuses an unsolvable board", () => {
    expect(() => tutor(withBottom([0]), [])).toThrow("solvable");
  });
});
