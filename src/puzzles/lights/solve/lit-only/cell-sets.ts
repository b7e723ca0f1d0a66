// A lit-only board as sets of cells, a bit each.

import { meter, type Work } from "../../../../core/work.ts";
import { flips, type LightsBoard, movesOf } from "../../rules.ts";

export type Cells = bigint;

export interface Masks {
  readonly pressable: Cells;
  /** For each cell, what pressing it flips. */
  readonly flips: readonly Cells[];
  /** The cells that flip themselves. */
  readonly selfFlipping: Cells;
  /** A key under which a map finds a position fast. It hashes only the low bits of a `bigint`. */
  keyOf(lit: Cells): number | string;
}

export function setOf(cells: readonly number[]): Cells {
  return cells.reduce((set, cell) => set ^ (1n << BigInt(cell)), 0n);
}

/** The lowest cell of a set that is not empty. */
export function lowest(cells: Cells): number {
  const bit = cells & -cells;
  if (bit < 2n ** 32n) return 31 - Math.clz32(Number(bit));
  const hex = bit.toString(16);
  return 4 * (hex.length - 1) + Math.log2(Number(hex[0]));
}

export function listOf(cells: Cells): number[] {
  const list: number[] = [];
  for (let rest = cells; rest; rest &= rest - 1n) list.push(lowest(rest));
  return list;
}

/** The steps that one operation on a set of so many cells takes. */
export const stepsOfSet = (area: number): number => 16 + area / 16;

export function* masksOf(board: LightsBoard): Work<Masks> {
  const area = board.cells.length;
  const sets: Cells[] = [];
  const selfFlipping: number[] = [];
  const isDue = meter(2 ** 26);
  for (let cell = 0; cell < area; cell++) {
    const list = flips(board, cell);
    sets.push(setOf(list));
    if (list.includes(cell)) selfFlipping.push(cell);
    if (isDue((list.length + 1) * stepsOfSet(area))) yield;
  }
  return {
    pressable: setOf(movesOf(board)),
    flips: sets,
    selfFlipping: setOf(selfFlipping),
    keyOf: area <= 53 ? Number : (lit) => lit.toString(32),
  };
}
