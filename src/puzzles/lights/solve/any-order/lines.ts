import { lowestBit } from "../../../../core/bits.ts";
import { range } from "../../../../core/grid.ts";
import type { Work } from "../../../../core/work.ts";
import { type LightsBoard, movesOf } from "../../rules.ts";
import { has, type Row, toggle, toRow } from "../linear/rows.ts";
import { type Best, offer } from "../linear/walk.ts";

/** The search tries every set of the lines along the shorter side. */
const MOST_LINES = 27;

/** Row-and-column presses, in two states, on a whole rectangle with odd sides. */
export function hasQuietLines(board: LightsBoard): boolean {
  const { width, height, states, controls, cells } = board;
  const isLine = controls.kind === "lamps" && controls.press === "line";
  const isWhole = isLine && states === 2 && movesOf(board).length === cells.length;
  return isWhole && (width * height) % 2 === 1 && Math.min(width, height) <= MOST_LINES;
}

/**
 * On such a board the quiet patterns are the sums of an even number of whole rows and columns; an odd
 * number flips every lamp. Once the rows are chosen, each column is toggled if that lightens it. If
 * that makes an odd number of lines, the column with the least to lose is reversed. On a tall board,
 * rows and columns change places.
 */
export function* searchLines(best: Best, { width, height, goal }: LightsBoard): Work {
  const [rows, columns] = [Math.min(width, height), Math.max(width, height)];
  const cellAt = (row: number, column: number) =>
    height <= width ? row * width + column : column * width + row;
  const start = best.presses;
  const signs = range(rows).map((row) =>
    Int8Array.from(range(columns), (column) => (has(start, cellAt(row, column)) ? 1 : -1)),
  );
  /** For each column, its pressed squares less its others. */
  const excess = Int8Array.from(range(columns), (column) =>
    signs.reduce((total, row) => total + row[column]!, 0),
  );

  function pressesFor(chosen: number, reversed: number): Row {
    const toggled = range(columns).map((column) => excess[column]! > 0 !== (column === reversed));
    const pattern = range(rows).flatMap((row) =>
      range(columns).flatMap((column) =>
        ((chosen >> row) & 1) === +toggled[column]! ? [] : cellAt(row, column),
      ),
    );
    const presses = start.slice();
    toggle(presses, toRow(2, pattern, width * height));
    return presses;
  }

  /** Step `step` of the Gray code has chosen an odd number of rows just when it is odd itself. */
  function tryRows(step: number): void {
    let [saved, odd, reversed] = [0, step & 1, 0];
    for (let column = 0; column < columns; column++) {
      saved += Math.abs(excess[column]!);
      if (excess[column]! > 0) odd ^= 1;
    }
    let weight = (rows * columns - saved) / 2;
    if (weight >= best.weight) return;
    if (odd && goal !== "same") {
      for (const [column, value] of excess.entries()) {
        if (Math.abs(value) < Math.abs(excess[reversed]!)) reversed = column;
      }
      weight += Math.abs(excess[reversed]!);
    } else reversed = -1;
    if (weight < best.weight) offer(best, pressesFor(step ^ (step >> 1), reversed), weight);
  }

  function toggleRow(row: Int8Array): void {
    for (let column = 0; column < columns; column++) {
      excess[column]! -= 2 * row[column]!;
      row[column]! *= -1;
    }
  }

  // All the rows and all the columns together are nothing, so the last row is never chosen.
  for (let step = 0; step < 1 << (rows - 1); step++) {
    if (step > 0) toggleRow(signs[lowestBit(step)]!);
    tryRows(step);
    if (step % 8192 === 8191) yield;
  }
  best.lowerBound = best.weight;
}
