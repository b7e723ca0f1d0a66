import { checkMoves } from "../core/check.ts";
import type { Hint as HintWith, Review, Solve } from "../core/coach.ts";
import type { AnyBoard } from "../core/puzzle.ts";
import type { BoardObject } from "../puzzles/board.ts";
import * as coach from "../puzzles/engines.ts";
import { checkBoard, checkRun, checkSearchOptions, type SolveOptions } from "./check.ts";
import { solverFor } from "./solve.ts";

export type Hint = HintWith<coach.Why>;

/** The time limit covers all the searches of one call. */
type CoachOptions = Omit<SolveOptions, "onProgress">;

/** The coach replays the moves itself. Only if that fails are they checked, to name the bad one. */
async function coached<T>(
  task: (start: AnyBoard, moves: readonly number[], solve: Solve<AnyBoard>) => Promise<T>,
  object: BoardObject,
  moves: readonly number[],
  options: CoachOptions,
): Promise<T> {
  const start = checkBoard(object);
  checkMoves(moves);
  try {
    return await task(start, moves, solverFor(options));
  } catch (error) {
    checkRun(start, moves);
    throw error;
  }
}

/**
 * A next move for a player who has made `moves` from `start`, and whether par is still in reach.
 * @throws RangeError if a move is illegal, the position is solved or unsolvable, or no solution is
 * found in time.
 */
export async function hint(
  start: BoardObject,
  moves: readonly number[] = [],
  options: CoachOptions = {},
): Promise<Hint> {
  checkSearchOptions("hint", options, ["memoryLimit"]);
  const advice = await coached(coach.hint, start, moves, options);
  if (!("undo" in advice)) return advice;
  throw new RangeError(`No moves solve this position. Take back the last ${advice.undo}.`);
}

/**
 * What each move cost, and which moves were best in its place. The run need not be over.
 * @throws RangeError if a move is illegal, or the board is unsolvable.
 */
export async function review(
  start: BoardObject,
  moves: readonly number[],
  options: CoachOptions = {},
): Promise<Review> {
  checkSearchOptions("review", options, ["memoryLimit"]);
  return coached(coach.review, start, moves, options);
}
