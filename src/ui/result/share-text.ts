// Words and a link: a screen reader would spell out a grid of emoji square by square.

import play from "#text/play";
import { allResults, ownFinish, ownResults } from "../../player/friends/friends.ts";
import type { Friend } from "../../player/storage/saves.ts";
import { gameName } from "../../puzzles/names.ts";
import { writeShare } from "../../reading/links/share.ts";
import type { Game } from "../play/types.ts";
import { sharedUrl } from "../routes.ts";
import { scoreInWords } from "./outcome.ts";
import { FEWEST_MOVES } from "./scoring.ts";
import type { Ranked } from "./types.ts";

export function shareText(
  { match, modeFace }: Ranked,
  words: string,
  results: readonly Friend[],
): string {
  const [path, fragment] = modeFace.address(match);
  const link = sharedUrl(path) + writeShare(fragment, results);
  return `Fewest ${gameName(match.puzzle.id)} ${modeFace.title(match)}: ${words}\n${link}`;
}

/** The player's own result, and nothing of anyone else. */
export function resultText(game: Game): string {
  const snapshot = game.snapshot();
  const score =
    game.modeFace.outcome?.(snapshot).title ??
    scoreInWords({ ...ownFinish(snapshot)!, par: snapshot.par });
  return shareText(game, score, ownResults(game.services.saves, snapshot));
}

/** The whole table, with everyone in it named. */
export function standingsText(game: Ranked): string {
  const { match, scoring = FEWEST_MOVES } = game;
  const results = allResults(game.services.saves, game.snapshot());
  const places = results
    .map(({ name, route }) => ({ name, score: scoring.of(match.start, route) }))
    .sort((a, b) => a.score - b.score)
    .map(({ name, score }) => `${name || play.friend} (${scoring.inWords(score)})`);
  return shareText(game, places.join(", "), results);
}
