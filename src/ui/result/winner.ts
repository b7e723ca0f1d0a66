import t from "#text/result";
import { ownFinish, winningFriends } from "../../player/friends/friends.ts";
import type { Snapshot } from "../../player/play/session.ts";
import type { Game } from "../play/types.ts";

/** Who won, between the player and the best of the friends, as the standings have it. */
export function againstFriends({ services, site, match, modeFace }: Game, snapshot: Snapshot) {
  const mine = ownFinish(snapshot);
  const isRanked = site && !modeFace.isPrivate && snapshot.status !== "deadlocked";
  if (!mine || !isRanked) return undefined;
  const [rival] = winningFriends(services.saves, match).sort(
    (a, b) => a.route.length - b.route.length,
  );
  if (!rival) return undefined;
  const lead = rival.route.length - mine.moves;
  const kind = lead > 0 ? "won" : lead < 0 ? "lost" : "tied";
  // The marks keep a name in a right-to-left script from turning the words around it.
  const name = rival.name ? `\u2068${rival.name}\u2069` : undefined;
  return { kind, words: t.versus[kind](Math.abs(lead), name) };
}
