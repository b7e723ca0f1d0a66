import type { AnyBoard } from "../core/puzzle.ts";
import { type Budget, drive, type Solution } from "../core/search.ts";
import type { BoardObject } from "../puzzles/board.ts";
import { search } from "../puzzles/engines.ts";
import { checkBoard, checkSearchOptions, type SolveOptions } from "./check.ts";
import { countdown, DEFAULT_TIME_LIMIT, host, pace } from "./host.ts";

/**
 * Finds the fewest moves that solve a board, or proves that none do. When the time (60 seconds by
 * default) or the memory runs out, or the signal aborts, it resolves to a `bounded` answer, or to
 * `unknown` if it has no solution yet.
 */
export async function solve(object: BoardObject, options: SolveOptions = {}): Promise<Solution> {
  const board = checkBoard(object);
  checkSearchOptions("solve", options, ["memoryLimit", "onProgress"]);
  const { timeLimit = DEFAULT_TIME_LIMIT, memoryLimit, signal, onProgress } = options;
  return drive(search(board, { memoryLimit }), host, { timeLimit, signal, onProgress });
}

/** Solves many boards within one time limit, which starts now. */
export function solverFor({ timeLimit, memoryLimit, signal }: SolveOptions) {
  const secondsLeft = countdown(timeLimit);
  async function solveInTime(board: AnyBoard, budget: Budget = { signal }): Promise<Solution> {
    await pace();
    return drive(search(board, { memoryLimit }), host, { ...budget, timeLimit: secondsLeft() });
  }
  const isLate = () => !!signal?.aborted || secondsLeft() === 0;
  return Object.assign(solveInTime, { isLate, pause: pace });
}
