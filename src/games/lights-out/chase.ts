import { range, type Size } from "../../core/grid.ts";
import { eliminate } from "./elimination.ts";
import { darkBoard, flips, LIT, type LightsBoard, lights, oddOnes, press } from "./rules.ts";
import { systemOf } from "./system.ts";

/** After a chase leaves the columns `bottom` lit, pressing `top` and chasing again clears them. */
export interface ChaseRow {
  readonly bottom: number[];
  readonly top: number[];
}

export type TutorStep =
  /** `press` is the square under the lit square `under`. */
  | { readonly step: "chase"; readonly press: number; readonly under: number }
  /** `press` is the first square of `top` that is still to be pressed. */
  | ({ readonly step: "top"; readonly press: number } & ChaseRow)
  | { readonly step: "done" };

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
function chaseRow(board: LightsBoard): ChaseRow {
  const bottom = litOnBottom(board);
  const system = eliminate(range(board.width).map((column) => bottomFor(board, [column])));
  const someTop = system.pressesFor(bottom);
  if (!someTop) throw new RangeError("The tutor needs a solvable board.");
  const tops = sums(system.kernel.slice(0, COMPARED_PATTERNS)).map((quiet) =>
    oddOnes([...someTop, ...quiet]),
  );
  return { bottom, top: tops.sort(shortestFirst)[0]! };
}

/** A board, and the part of a top row that is still to be pressed on it. */
interface Progress {
  readonly board: LightsBoard;
  readonly move?: number;
  readonly row?: ChaseRow;
  readonly pending: readonly number[];
}

function firstToChase({ width, cells }: LightsBoard): number {
  return cells.slice(0, -width).indexOf(LIT);
}

/** Reads the bottom row, once there is nothing else to do. */
function planned(progress: Progress): Progress {
  const { board, pending } = progress;
  if (pending.length > 0 || firstToChase(board) >= 0 || lights.isSolved(board)) return progress;
  const row = chaseRow(board);
  return { ...progress, row, pending: row.top };
}

/**
 * The next step of the chase on a plain, solvable board. The board alone cannot show that a top row
 * is half pressed, so this follows the run. A press outside the plan drops it, until it is cancelled.
 */
export function tutor(start: LightsBoard, moves: readonly number[]): TutorStep {
  const trail = [planned({ board: start, pending: [] })];
  for (const move of moves) {
    const last = trail.at(-1)!;
    if (move === last.move) {
      trail.pop();
      continue;
    }
    const pending = last.pending.includes(move) ? last.pending.filter((cell) => cell !== move) : [];
    trail.push(planned({ ...last, board: lights.play(last.board, move), move, pending }));
  }
  const { board, row, pending } = trail.at(-1)!;
  if (lights.isSolved(board)) return { step: "done" };
  if (row && pending.length > 0) return { step: "top", ...row, press: pending[0]! };
  const under = firstToChase(board);
  return { step: "chase", press: under + board.width, under };
}
