import { dayAt } from "../core/days.ts";
import { fail, ok, type Result } from "../core/result.ts";
import { toText } from "../formats/board-text.ts";
import { type LinkProblem, readLink } from "../formats/link.ts";
import type { GameId } from "../games/board.ts";
import { anySolution } from "../games/lights-out/solve-small.ts";
import { dailyMatch, freeMatch, isPlayable, type Match } from "./match.ts";

export type Refusal = LinkProblem | "future" | "unsolvable" | "too-big";

/** The match that a fragment asks for, if it asks for one. */
export function openLink(
  game: GameId,
  fragment: string,
  now: number,
): Result<Match | undefined, Refusal> {
  const link = readLink(game, fragment);
  if (!link.ok) return link;
  const { board, day, moves } = link.value;
  const daily = day && day <= dayAt(now) ? dailyMatch(game, day) : undefined;
  if (!board) return day && !daily ? fail("future") : ok(daily);
  if (daily && toText(daily.start) === toText(board)) return ok({ ...daily, rival: moves });

  if (!isPlayable(board)) return fail("too-big");
  if (board.game === "lights" && !anySolution(board)) return fail("unsolvable");
  return ok({ ...freeMatch(board), rival: moves });
}
