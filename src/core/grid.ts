import type { Layout, Size } from "./tiling.ts";

export type { Size };

/** A rectangle of numbers. A cell is named by its index, row by row from 0. */
export interface Grid extends Layout {
  readonly cells: readonly number[];
}

export const MAX_SIDE = 100;

/** A cell's row and column as people count them, from 1. */
export function place({ width }: Size, cell: number): [row: number, column: number] {
  return [Math.floor(cell / width) + 1, (cell % width) + 1];
}

/** The cell at a row and column counted from 1, if that is on the board. */
export function cellAt({ width, height }: Size, row: number, column: number): number | undefined {
  const isInside = row >= 1 && row <= height && column >= 1 && column <= width;
  return isInside ? (row - 1) * width + column - 1 : undefined;
}

/** A grid written in the source: a digit a cell, with `/` between rows. */
export function digits(text: string): Grid {
  const lines = text.split("/");
  return { width: lines[0]!.length, height: lines.length, cells: [...lines.join("")].map(Number) };
}

export function rows<T>({ width, height }: Size, cells: readonly T[]): T[][] {
  return range(height).map((row) => cells.slice(row * width, (row + 1) * width));
}

export function range(length: number): number[] {
  // A loop is much faster than `Array.from`, and every move of a replay needs one.
  const numbers: number[] = [];
  for (let index = 0; index + 1 <= length; index++) numbers.push(index);
  return numbers;
}
