// Edits to a grid that every puzzle makes.
import { type Grid, range, type Size } from "../../../core/grid.ts";

export const withCell = <B extends Grid>(board: B, cell: number, value: number): B => ({
  ...board,
  cells: board.cells.with(cell, value),
});

/** A value for each cell of `to`: the one that it had in `from`, or `blank` if it is new. */
export function refit<T>(values: readonly T[], from: Size, to: Size, blank: T): T[] {
  return range(to.width * to.height).map((cell) => values[movedCell(cell, to, from)] ?? blank);
}

/** The cell of `to` at the same row and column, or -1. */
export function movedCell(cell: number, from: Size, to: Size): number {
  const [row, column] = [Math.floor(cell / from.width), cell % from.width];
  return row < to.height && column < to.width ? row * to.width + column : -1;
}
