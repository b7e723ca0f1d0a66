import { range, type Size } from "../../../core/grid.ts";
import { flips, LIT, type LightsBoard, oddOnes, press, wrongCells } from "../rules.ts";
import { systemOf } from "../solve/linear/system.ts";
import { darkBoard } from "../variant.ts";

/** After a chase leaves the columns `bottom` lit, pressing `top` and chasing again clears them. */
export interface ChaseRow {
  readonly bottom: number[];
  readonly top: number[];
}

/** Past this many independent quiet patterns, the tutor takes any top row that works. */
const COMPARED_PATTERNS = 10;

/** The presses, from row 2 down, under each lit square. They leave only the bottom row lit. */
export function chase(board: LightsBoard): number[] {
  const cells = [...board.cells];
  const presses: number[] = [];
  for (let cell = board.width; cell < cells.length; cell++) {
    if (cells[cell - board.width] !== LIT) continue;
    presses.push(cell);
    for (const flipped of flips(board, cell)) cells[flipped]! ^= 1;
  }
  return presses;
}

function litOnBottom({ width, cells }: LightsBoard): number[] {
  return range(width).filter((column) => cells.at(column - width) === LIT);
}

/** Every way to toggle some of the sets in `start`, which comes first. */
function sums(sets: readonly (readonly number[])[], start: number[] = []): number[][] {
  let found = [start];
  for (const set of sets) found = found.flatMap((sum) => [sum, oddOnes([...sum, ...set])]);
  return found;
}

function dictionaryOrder(a: readonly number[], b: readonly number[]): number {
  const index = a.findIndex((value, at) => value !== b[at]);
  return index < 0 ? a.length - b.length : a[index]! - (b[index] ?? -1);
}

function shortestFirst(a: readonly number[], b: readonly number[]): number {
  return a.length - b.length || dictionaryOrder(a, b);
}

/** The shortest top row for a solvable board: the top of some solution, plus that of a quiet pattern. */
export function chaseRow(board: LightsBoard): ChaseRow {
  const { kernel, pressesFor } = systemOf(board);
  const solution = pressesFor(wrongCells(board));
  if (!solution) throw new RangeError("The tutor needs a solvable board.");
  const topOf = (presses: readonly number[]) => presses.filter((cell) => cell < board.width);
  const tops = sums(kernel.slice(0, COMPARED_PATTERNS).map(topOf), topOf(solution));
  return { bottom: litOnBottom(board), top: tops.sort(shortestFirst)[0]! };
}

/** Each bottom row that a solvable board can leave, with its shortest top row: up to 2^width rows. */
export function chaseTable(size: Size): ChaseRow[] {
  const rows = sums(range(size.width).map((column) => [column])).map((top) => {
    const board = press(darkBoard(size), top);
    return chaseRow(press(board, chase(board)));
  });
  return [...new Map(rows.map((row) => [`${row.bottom}`, row])).values()]
    .filter(({ bottom }) => bottom.length > 0)
    .sort((a, b) => dictionaryOrder(a.bottom, b.bottom));
}

/** Every set of presses that changes nothing, largest first. A kernel of dimension k has 2^k − 1. */
export function quietPatterns(size: Size): number[][] {
  return sums(systemOf(darkBoard(size)).kernel)
    .slice(1)
    .sort((a, b) => b.length - a.length || dictionaryOrder(a, b));
}
