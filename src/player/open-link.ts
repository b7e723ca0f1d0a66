import { dayAt } from "../core/days.ts";
import { fail, ok, type Result } from "../core/result.ts";
import { toText } from "../formats/board-text.ts";
import { type LinkProblem, readLink } from "../formats/link.ts";
import type { GameId } from "../games/board.ts";
import { anySolution } from "../games/lights-out/solve-small.ts";
import { dailyMatch, freeMatch, type Match, playable } from "./match.ts";

export interface Refusal {
  readonly reason: LinkProblem | "future" | "unsolvable" | "too-big";
}

/** The match that a fragment asks for, if it asks for one. */
export function openLink(
  game: GameId,
  fragment: string,
  now: number,
): Result<Match | undefined, Refusal> {
  const link = readLink(game, fragment);
  if (!link.ok) return fail({ reason: link.error });
  const { board, day, moves } = link.value;
  const daily = day && day <= dayAt(now) ? dailyMatch(game, day) : undefined;
  if (!board) return day && !daily ? fail({ reason: "future" }) : ok(daily);
  if (daily && toText(daily.start) === toText(board)) return ok({ ...daily, rival: moves });

  const start = playable(board);
  if (!start) return fail({ reason: "too-big" });
  if (start.game === "lights" && !anySolution(start)) return fail({ reason: "unsolvable" });
  // Moves are in the sender's color IDs, which renumbering would change.
  return ok({ ...freeMatch(start), rival: start === board ? moves : undefined });
}
