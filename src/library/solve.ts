import { drive, type Solution } from "../core/search.ts";
import type { Board } from "../games/board.ts";
import { search } from "../games/engines.ts";
import { checkBoard, checkSearchOptions, type SolveOptions } from "./check.ts";
import { DEFAULT_TIME_LIMIT, host } from "./host.ts";

/**
 * Finds the fewest moves that solve a board, or proves that none do. When the time (60 seconds by
 * default) or the memory runs out, or the signal aborts, it resolves to a `bounded` answer, or to
 * `unknown` if it has no solution yet.
 */
export async function solve(board: Board, options: SolveOptions = {}): Promise<Solution> {
  checkBoard(board);
  checkSearchOptions("solve", options, ["onProgress"]);
  const { timeLimit = DEFAULT_TIME_LIMIT, memoryLimit, signal, onProgress } = options;
  return drive(search(board, { memoryLimit }), host, { timeLimit, signal, onProgress });
}
