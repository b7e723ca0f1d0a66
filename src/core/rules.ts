import type { Grid } from "./grid.ts";

/** The rules of a puzzle, as pure functions over immutable boards. A move is a number. */
export interface Rules<B extends Grid> {
  /** The moves that may be made now. */
  readonly legalMoves: (board: B) => number[];
  /** The board after a legal move. */
  readonly play: (board: B, move: number) => B;
  readonly isSolved: (board: B) => boolean;
  /** The cells that a move would act on. */
  readonly affected: (board: B, move: number) => number[];
  /** The cells that are settled, for now. The board is solved when all are, but for any walls. */
  readonly settled: (board: B) => number[];
}

/**
 * A run is a start and a list of moves. This gives the start and the board after each move, or
 * nothing if a move is illegal or follows the win: that is how a damaged save or link is caught.
 */
export function replay<B extends Grid>(
  rules: Rules<B>,
  start: B,
  moves: readonly number[],
): B[] | undefined {
  const boards = [start];
  for (const move of moves) {
    const board = boards.at(-1)!;
    if (rules.isSolved(board) || !rules.legalMoves(board).includes(move)) return undefined;
    boards.push(rules.play(board, move));
  }
  return boards;
}

export function stars(moves: number, par: number): 1 | 2 | 3 {
  if (moves <= par) return 3;
  return moves <= par + 2 ? 2 : 1;
}
