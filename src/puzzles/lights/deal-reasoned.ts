// Boards that `parity` and `count` solve from start to finish. Locks give them their footholds.
import { range } from "../../core/grid.ts";
import { type Random, shuffled } from "../../core/random.ts";
import { type Grade, reasonOut } from "./coach/deduce/deduce.ts";
import { scramble } from "./deal.ts";
import { isLamp, type LightsBoard, lampsOf } from "./rules.ts";
import { quickPar } from "./solve/linear/listing.ts";
import { darkBoard, withRules } from "./variant.ts";

/** Locks a tenth to a third of the lamps, each with its twins. */
export function withLocks(
  solved: LightsBoard,
  twinsOf: (cell: number) => readonly number[],
  random: Random,
): LightsBoard {
  const lamps = lampsOf(solved);
  const wanted = (lamps.length * (10 + random(25))) / 100;
  const locks = new Set<number>();
  for (const cell of shuffled(lamps, random)) {
    if (locks.size < wanted) for (const twin of twinsOf(cell)) locks.add(twin);
  }
  const isLocked = (cell: number) => Number(locks.has(cell) && isLamp(solved, cell));
  return withRules(solved, { locked: range(solved.cells.length).map(isLocked) });
}

/** For the easy, medium and hard levels. */
const LEVELS: readonly { side: number; presses: number; grade: Grade }[] = [
  { side: 5, presses: 6, grade: "two-lamps" },
  { side: 6, presses: 9, grade: "three-lamps" },
  { side: 7, presses: 11, grade: "counting" },
];

export function dealReasoned(level: number, random: Random): LightsBoard {
  const { side, presses, grade } = LEVELS[level]!;
  const dark = darkBoard({ width: side, height: side });
  const mirrored = (cell: number) => [cell, cell + side - 1 - 2 * (cell % side)];
  for (;;) {
    const board = scramble(withLocks(dark, mirrored, random), presses, random);
    if (quickPar(board) === presses && reasonOut(board, presses)?.grade === grade) return board;
  }
}
