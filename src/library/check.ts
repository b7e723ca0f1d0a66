// Callers may be plain JavaScript, so arguments are checked here, before they reach a search.
import { checkAmount, checkFields, checkMoves, checkSize, checkType } from "../core/check.ts";
import { isDay } from "../core/days.ts";
import type { Budget, SearchLimits } from "../core/search.ts";
import type { Board, BoardObject, GameId } from "../puzzles/board.ts";
import { engineOf } from "../puzzles/engines.ts";
import { fromObject, GAME_IDS, puzzleOf } from "../puzzles/puzzles.ts";

export interface SolveOptions extends Budget, SearchLimits {}

export function checkGame(game: GameId): void {
  if (GAME_IDS.includes(game)) return;
  throw new TypeError(`The game must be ${GAME_IDS.map((id) => `"${id}"`).join(" or ")}.`);
}

export function checkDate(date: string): void {
  checkType("The date", date, "string");
  if (isDay(date)) return;
  throw new RangeError(`The date must be a real one, as YYYY-MM-DD, not ${date}.`);
}

/** The options of a function that searches, which takes the `others` too. */
export function checkSearchOptions(
  name: string,
  options: Budget<never> & SearchLimits,
  others: string[],
): void {
  checkFields(`The options object of ${name}`, options, ["timeLimit", "signal", ...others]);
  const { timeLimit, memoryLimit, signal, onProgress } = options;
  checkAmount("timeLimit", timeLimit);
  checkAmount("memoryLimit", memoryLimit);
  checkType("onProgress", onProgress, "function");
  if (signal !== undefined && typeof signal?.aborted !== "boolean") {
    throw new TypeError("signal must be an AbortSignal, such as controller.signal.");
  }
}

/** Checks a caller's board object, and gives the board that all other code works on. */
export function checkBoard(board: BoardObject): Board {
  if (!GAME_IDS.includes(board?.game)) {
    throw new TypeError("Expected a board, such as parse(game, text).value.board.");
  }
  checkSize(board);
  engineOf(board).check(board);
  return fromObject(board);
}

/** The board after `moves`. Throws at the first that is illegal or follows the win. */
export function checkRun(start: Board, moves: readonly number[]): Board {
  checkMoves(moves);
  const rules = puzzleOf(start).rules;
  let board = start;
  for (const [index, move] of moves.entries()) {
    if (rules.isSolved(board)) throw new RangeError(`Move ${index + 1} comes after the win.`);
    if (!rules.legalMoves(board).includes(move)) {
      const legal = engineOf(board).legalMove(board);
      throw new RangeError(`Move ${index + 1} is not legal: it must be ${legal}.`);
    }
    board = rules.play(board, move);
  }
  return board;
}
