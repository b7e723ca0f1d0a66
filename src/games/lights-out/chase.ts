import { range, type Size } from "../../core/grid.ts";
import { eliminate } from "./elimination.ts";
import { systemOf } from "./linear.ts";
import { darkBoard, flips, LIT, type LightsBoard, oddOnes, press } from "./rules.ts";
import { atOnce } from "./work.ts";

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

/** The columns of the bottom row that pressing `top` and chasing flips. */
function bottomFor(size: Size, top: readonly number[]): number[] {
  const board = press(darkBoard(size), top);
  return litOnBottom(press(board, chase(board)));
}

/** Every way to toggle some of the sets together, the empty set first. */
function sums(sets: readonly (readonly number[])[]): number[][] {
  let found: number[][] = [[]];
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

/** Each bottom row that a solvable board can leave, with its shortest top row: up to 2^width rows. */
export function chaseTable(size: Size): ChaseRow[] {
  const table = new Map<string, ChaseRow>();
  for (const top of sums(range(size.width).map((column) => [column])).sort(shortestFirst)) {
    const bottom = bottomFor(size, top);
    if (bottom.length > 0 && !table.has(`${bottom}`)) table.set(`${bottom}`, { bottom, top });
  }
  return [...table.values()].sort((a, b) => dictionaryOrder(a.bottom, b.bottom));
}

/** Every set of presses that changes nothing, largest first. A kernel of dimension k has 2^k − 1. */
export function quietPatterns(size: Size): number[][] {
  return sums(systemOf(darkBoard(size)).kernel)
    .slice(1)
    .sort((a, b) => b.length - a.length || dictionaryOrder(a, b));
}

/** One row of the table, found without making the table. */
export function chaseRow(board: LightsBoard): ChaseRow {
  const bottom = litOnBottom(board);
  const columns = range(board.width);
  const effects = columns.map((column) => bottomFor(board, [column]));
  const system = atOnce(eliminate(effects, columns, board.width, 2))!;
  const someTop = system.pressesFor(bottom);
  if (!someTop) throw new RangeError("The tutor needs a solvable board.");
  const tops = sums(system.kernel.slice(0, COMPARED_PATTERNS)).map((quiet) =>
    oddOnes([...someTop, ...quiet]),
  );
  return { bottom, top: tops.sort(shortestFirst)[0]! };
}
