import { dayAt } from "../../core/days.ts";
import type { AnyBoard, Puzzle } from "../../core/puzzle.ts";
import { fail, ok, type Result } from "../../core/result.ts";
import { type AddressProblem, readAddress } from "../../reading/links/address.ts";
import { dailyMatch } from "../modes/daily.ts";
import { freeMatch } from "../modes/free.ts";
import type { Services } from "./match.ts";
import { isPlayable, type Match } from "./match.ts";

export type Refusal = AddressProblem | "newer" | "future" | "unsolvable" | "too-big";

export type Found = Result<Match | undefined, Refusal>;

/** Only the worker can judge some boards. If it cannot say either, the board gets its chance. */
export async function isSolvable(puzzle: Puzzle, board: AnyBoard, { solver }: Services) {
  const options = { signal: new AbortController().signal, timeLimit: 1 };
  return (
    puzzle.isSolvable(board) ?? (await solver("solve", board, options))?.status !== "unsolvable"
  );
}

/** The match that a `#board=` or `#date=` fragment asks for. Any other asks for nothing. */
export async function openLink(
  puzzle: Puzzle,
  fragment: string,
  services: Services,
): Promise<Found> {
  const address = readAddress(puzzle, fragment);
  if (!address.ok) return address;
  const { board, day } = address.value;
  if (day) return day > dayAt(services.now()) ? fail("future") : ok(dailyMatch(puzzle, day));
  if (!board) return ok(undefined);
  if (!isPlayable(puzzle, board)) return fail("too-big");
  const canBeSolved = await isSolvable(puzzle, board, services);
  return canBeSolved ? ok(freeMatch(puzzle, board)) : fail("unsolvable");
}
