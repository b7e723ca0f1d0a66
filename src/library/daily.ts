import { dayAt } from "../core/days.ts";
import type { GameId, ObjectOf } from "../puzzles/board.ts";
import { PUZZLES } from "../puzzles/puzzles.ts";
import { checkDate, checkGame } from "./check.ts";
import type { Deal } from "./generate.ts";
import { solve } from "./solve.ts";

/** The board of a date, written `YYYY-MM-DD`. By default it is today's, in Korea Standard Time. */
export async function daily<G extends GameId>(
  game: G,
  date: string = dayAt(Date.now()),
): Promise<Deal<ObjectOf<G>> & { readonly date: string }> {
  checkGame(game);
  checkDate(date);
  const puzzle = PUZZLES[game];
  const board = puzzle.toObject(puzzle.daily!(date));
  const solution = await solve(board, { timeLimit: Infinity });
  if (solution.status !== "optimal") throw new RangeError("The par of this daily was not proven.");
  return { board, par: solution.moves.length, date };
}
