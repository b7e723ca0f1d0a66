import fc from "fast-check";
import { expect, test } from "vitest";
import { litAt, scrambled, smallLights, square } from "../../../../test/lights-boards.ts";
import { minimumByTopRow, minimumOn } from "../../../../test/oracles/lights-brute-force.ts";
import { range } from "../../../core/grid.ts";
import { seeded } from "../../../core/random.ts";
import { type LightsBoard, lights } from "../rules.ts";
import { darkBoard } from "../variant.ts";
import { repair } from "./repair.ts";
import { searchLights } from "./search.ts";

function toggled(board: LightsBoard, cells: readonly number[]): LightsBoard {
  return {
    ...board,
    cells: board.cells.map((value, cell) => value ^ Number(cells.includes(cell))),
  };
}

test("a repair is a smallest one on small boards of every variant", () => {
  fc.assert(
    fc.property(smallLights, (board) => {
      const minimum = minimumOn(board);
      const works = (cells: number[]) => minimum(toggled(board, cells)) !== undefined;
      const { cells, isSmallest } = repair(board);
      expect([works(cells), isSmallest]).toEqual([true, true]);
      const present = lights.legalMoves(board);
      const smaller = range(2 ** present.length)
        .map((bits) => present.filter((_, index) => (bits >> index) & 1))
        .filter((other) => other.length < cells.length);
      expect(smaller.filter(works)).toEqual([]);
    }),
  );
});

test("on 5×5 one cell is always enough, and a solvable board needs none", () => {
  for (const cell of range(25)) {
    const board = litAt(square(5), [cell]);
    const { cells, isSmallest } = repair(board);
    expect([cells.length, isSmallest]).toEqual([
      minimumByTopRow(board) === undefined ? 1 : 0,
      true,
    ]);
    expect(minimumByTopRow(toggled(board, cells))).toBeDefined();
  }
});

test("on a large kernel one slip is found, and noise is repaired without a claim", () => {
  const board = scrambled(darkBoard(square(39)), "large");
  expect(repair(toggled(board, [0]))).toMatchObject({ cells: [0], isSmallest: true });

  const random = seeded("noise");
  const noise = { ...board, cells: board.cells.map(() => random(2)) };
  const { cells, isSmallest } = repair(noise);
  expect(isSmallest).toBe(false);
  expect(cells.length).toBeLessThan(16);
  expect(searchLights(toggled(noise, cells)).next().value.status).not.toBe("unsolvable");
});
