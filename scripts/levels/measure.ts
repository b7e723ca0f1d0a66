// How hard a board is. docs/levels.md explains the measure.
import { finish } from "../../src/core/search.ts";
import type { Board } from "../../src/puzzles/board.ts";
import { search } from "../../src/puzzles/engines.ts";
import { puzzleOf } from "../../src/puzzles/puzzles.ts";

/** How a puzzle's moves look to a player who does not think ahead. */
export interface Heuristic<B extends Board> {
  /** How much is left to do: 0 on a solved board. */
  left(board: B): number;
  /** How tempting a move is that leaves so much less to do. */
  appeal(gain: number): number;
  /** The moves that are looked at, if not all the legal ones. */
  moves?(board: B): number[];
}

interface Option<B> {
  readonly after: B;
  readonly gain: number;
}

/** A position on the way to par, and its moves, the most tempting first. */
export interface Step<B> {
  readonly board: B;
  readonly options: readonly (Option<B> & { readonly keepsPar: boolean })[];
}

/** The proven minimum: infinite if there is no solution. */
export function parOf(board: Board): number {
  const solution = finish(search(board));
  if (solution.status === "unsolvable") return Infinity;
  if (solution.status === "optimal") return solution.moves.length;
  throw new Error("A level is too large to prove.");
}

function optionsAt<B extends Board>(heuristic: Heuristic<B>, board: B): Option<B>[] {
  const { rules } = puzzleOf(board);
  const left = heuristic.left(board);
  return (heuristic.moves ?? rules.legalMoves)(board)
    .map((move) => rules.play(board, move))
    .map((after) => ({ after, gain: left - heuristic.left(after) }))
    .sort((a, b) => b.gain - a.gain);
}

/** The route that always takes the most tempting move that keeps par. */
export function routeOf<B extends Board>(
  heuristic: Heuristic<B>,
  board: B,
  par = parOf(board),
): Step<B>[] {
  if (par === 0) return [];
  const options = optionsAt(heuristic, board).map((option) => ({
    ...option,
    keepsPar: parOf(option.after) < par,
  }));
  const { after } = options.find(({ keepsPar }) => keepsPar)!;
  return [{ board, options }, ...routeOf(heuristic, after, par - 1)];
}

/** In bits: a player who picks moves by their appeal keeps par at each step once in 2^bits games. */
export function difficultyOf<B extends Board>(
  heuristic: Heuristic<B>,
  route: readonly Step<B>[],
): number {
  const appealOf = (options: Step<B>["options"]) =>
    options.reduce((total, { gain }) => total + heuristic.appeal(gain), 0);
  const odds = route.map(
    ({ options }) => appealOf(options) / appealOf(options.filter(({ keepsPar }) => keepsPar)),
  );
  return Math.log2(odds.reduce((product, each) => product * each, 1));
}

/** Whether always taking the largest gain solves a board in so many moves, however ties fall. */
export function greedyCanWin<B extends Board>(
  heuristic: Heuristic<B>,
  board: B,
  moves: number,
): boolean {
  if (parOf(board) > moves) return false;
  if (moves === 0) return true;
  const options = optionsAt(heuristic, board);
  return options.some(
    ({ after, gain }) => gain === options[0]!.gain && greedyCanWin(heuristic, after, moves - 1),
  );
}

/** The moves of a player who plays for the largest gain over two moves, counted up to `most`. */
export function twoAheadLength<B extends Board>(
  heuristic: Heuristic<B>,
  start: B,
  most: number,
): number {
  let [board, moves]: [B, number] = [start, 0];
  for (; moves < most && heuristic.left(board) > 0; moves++) {
    const options = optionsAt(heuristic, board);
    const outlooks = options.map(({ after, gain }) =>
      heuristic.left(after) === 0 ? Infinity : gain + optionsAt(heuristic, after)[0]!.gain,
    );
    board = options[outlooks.indexOf(Math.max(...outlooks))]!.after;
  }
  return moves;
}
