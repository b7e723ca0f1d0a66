import t from "#text/result";
import { ownFinish, winningFriends } from "../../player/friends/friends.ts";
import { FEWEST_MOVES } from "./scoring.ts";
import type { Ranked } from "./types.ts";

/** Who won, between the player and the best of the friends, as the standings have it. */
export function againstFriends(game: Ranked, versus = t.versus) {
  const { services, match, scoring = FEWEST_MOVES } = game;
  const mine = ownFinish(game.snapshot());
  const [rival] = winningFriends(services.saves, match)
    .map(({ name, route }) => ({ name, score: scoring.of(match.start, route) }))
    .sort((a, b) => a.score - b.score);
  if (!mine || !rival) return undefined;
  const lead = rival.score - mine.moves;
  const kind = lead > 0 ? "won" : lead < 0 ? "lost" : "tied";
  // The marks keep a name in a right-to-left script from turning the words around it.
  const name = rival.name ? `\u2068${rival.name}\u2069` : undefined;
  return { kind, words: versus[kind](Math.abs(lead), name) };
}
