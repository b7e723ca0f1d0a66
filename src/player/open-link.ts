import { dayAt } from "../core/days.ts";
import { fail, ok, type Result } from "../core/result.ts";
import { finish } from "../core/search.ts";
import { toText } from "../formats/board-text.ts";
import { type LinkProblem, readLink } from "../formats/link.ts";
import type { GameId } from "../games/board.ts";
import { searchLights } from "../games/lights-out/solve.ts";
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
  const first = start.game === "lights" ? finish(searchLights(start), () => true) : undefined;
  if (first?.status === "unsolvable") return fail({ reason: "unsolvable" });
  const par = first?.status === "optimal" ? first.moves.length : undefined;
  // Moves are in the sender's color IDs, which renumbering would change.
  return ok({ ...freeMatch(start, par), rival: start === board ? moves : undefined });
}
