// What the page needs only for a friend's link, or a bad one.

import problems from "#text/problems";
import words from "#text/result";
import { dayAt } from "../../../core/days.ts";
import { admit } from "../../../player/friends/friends.ts";
import type { Refusal } from "../../../player/play/open-link.ts";
import { readShare, type Share } from "../../../reading/links/share.ts";
import { refuse, warn } from "../../../site/links.ts";
import { retry } from "../../../ui/retry.ts";
import { mode } from "../play/match.ts";
import { EXACT_LIMIT } from "../play/session.ts";
import type { Game } from "../view/types.ts";
import t from "../words/en/result.ts";

export { offerApp } from "../../../site/links.ts";

export const readShared = (fragment: string) => readShare(mode.puzzle!, fragment);

/** Adds each result to the standings once the worker has found its replies to be the daily's. */
export async function takeResults(game: Game, { results, lost }: Share): Promise<void> {
  const { match, services, signal } = game;
  const { saves, solver, now } = services;
  if (lost) warn(signal, words.lost(lost, lost + results.length));
  let untrue = 0;
  for (const friend of match.day ? results : []) {
    const known = saves.get("standings", match.id)?.results ?? [];
    const options = { moves: friend.route, signal, timeLimit: EXACT_LIMIT };
    const isTrue =
      known.some(({ route }) => `${route}` === `${friend.route}`) ||
      (await retry(() => solver("checkDaily", match.start, options))).isTrue;
    untrue += isTrue ? admit(saves, match, [friend], dayAt(now())) : 1;
    game.reload();
  }
  if (untrue) warn(signal, t.untrue(untrue));
}

export const tell = ({ signal }: Game, news: keyof typeof t.links): void =>
  warn(signal, t.links[news]);

export function refuseLink({ signal }: Game, refusal: Refusal): void {
  if (typeof refusal !== "string" && "move" in refusal)
    warn(signal, t.badTurn(problems.describe(refusal)));
  else refuse("duel", refusal, signal);
}
