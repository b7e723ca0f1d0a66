// Duel's public functions. Its answer is a value and not a list of moves, so they are its own.
import { checkMoves, checkType } from "../../../core/check.ts";
import { dayAt } from "../../../core/days.ts";
import { ok } from "../../../core/result.ts";
import { type Budget, drive } from "../../../core/search.ts";
import { checkInput, type Parsed, refused, withNote } from "../../../library/boards.ts";
import { checkDate, checkSearchOptions } from "../../../library/check.ts";
import { DEFAULT_TIME_LIMIT, host } from "../../../library/host.ts";
import { describe } from "../../messages.ts";
import { onlyOne, readAny } from "../../readers.ts";
import { dealDaily } from "../deal.ts";
import { checkObject } from "../object.ts";
import { asDuel, type Duel } from "../puzzle.ts";
import { type DuelReview, reviewDuel as review } from "../review.ts";
import { legalColors, marginOf, type Position, paintedCells, replay, start } from "../rules.ts";
import {
  type DuelOptions,
  type DuelProgress,
  type DuelSolved,
  searchDuel,
} from "../solve/search.ts";
import { checkDuel, writeDuel } from "../text.ts";

export type DuelBoard = Omit<Duel, "position" | "tiles" | "sideways">;
export type DuelSolution = DuelSolved | DuelProgress;
export type { DuelReview };

/** Every position of a caller's game. */
function checkGame(board: DuelBoard, moves: readonly number[]): Position[] {
  if (board?.game !== "duel") {
    throw new TypeError("Expected a Duel board, such as parseDuel(text).value.board.");
  }
  checkObject(board);
  checkMoves(moves);
  const checked = checkDuel(board);
  const game = checked.ok ? replay(start(board), moves) : checked;
  if (game.ok) return game.value;
  throw new RangeError(describe(game.error));
}

/** Reads one board, as `parse` does. The player to move is at the bottom left. */
export function parseDuel(input: string | Uint8Array): Parsed<DuelBoard> {
  checkInput(input);
  const read = onlyOne(readAny<Duel>("duel", input));
  return read.ok ? ok(withNote(read.value)) : refused(read.error);
}

/** Writes board text, which `parseDuel` reads back. */
export const formatDuel = (board: DuelBoard): string => writeDuel(checkGame(board, [])[0]!.board);

/**
 * The position after both players' `moves`. An owner is 1, 2, or 0 for a free tile, and the margin
 * is player 1's. No color is legal once the game is over.
 * @throws RangeError if a move is illegal.
 */
export function playDuel(board: DuelBoard, moves: readonly number[]) {
  const position = checkGame(board, moves).at(-1)!;
  const { owners, turn } = position;
  const [cells, legal] = [paintedCells(position), legalColors(position)];
  return { cells, owners, turn, legal, margin: marginOf(position, 1) };
}

/**
 * The value, for the player to move after `moves`, and every best color. When the time (60 seconds
 * by default) runs out, or the signal aborts, it resolves to a `bounded` answer.
 */
export async function solveDuel(
  board: DuelBoard,
  moves: readonly number[] = [],
  options: Budget<DuelProgress> & DuelOptions = {},
): Promise<DuelSolution> {
  const position = checkGame(board, moves).at(-1)!;
  checkSearchOptions("solveDuel", options, ["onProgress", "everyColor"]);
  checkType("everyColor", options.everyColor, "boolean");
  const { timeLimit = DEFAULT_TIME_LIMIT } = options;
  return drive(searchDuel(position, options), host, { ...options, timeLimit });
}

/**
 * The value before and after each move, what each cost, and the move that turned the game.
 * @throws RangeError if a move is illegal, or the values are not proven in time.
 */
export async function reviewDuel(
  board: DuelBoard,
  moves: readonly number[],
  options: Omit<Budget, "onProgress"> = {},
): Promise<DuelReview> {
  const positions = checkGame(board, moves);
  checkSearchOptions("reviewDuel", options, []);
  const { timeLimit = DEFAULT_TIME_LIMIT, signal } = options;
  const reviewed = await drive(review(positions), host, { timeLimit, signal });
  if (reviewed) return reviewed;
  throw new RangeError("The review was stopped before its values were proven.");
}

/** The duel of a date, written `YYYY-MM-DD`. By default it is today's, in Korea Standard Time. */
export async function dailyDuel(
  date: string = dayAt(Date.now()),
): Promise<{ board: DuelBoard; value: number; date: string }> {
  checkDate(date);
  const { board, value } = (await drive(dealDaily(date), host))!;
  return { board: asDuel(board), value, date };
}
