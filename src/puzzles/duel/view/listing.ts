import { digits } from "../../../core/grid.ts";
import { dayId } from "../../../player/modes/daily.ts";
import { nameOf } from "../../../ui/colors/colors.ts";
import type { Listing } from "../../../ui/listings.ts";
import paths from "../paths.ts";
import {
  type DuelMatch,
  duelMatch,
  fragmentOf,
  mode,
  readTerms,
  scoreOf,
  storedMatch,
  turnedOver,
} from "../play/match.ts";
import { asDuel, type Duel } from "../puzzle.ts";
import t from "../words/en/play.ts";
import { createDuelView } from "./view.ts";

/** A game in its middle, which says more than a deal does. */
export const SAMPLE = asDuel({
  ...digits("43251111/25342111/04523411/00245131/00034252/00002345/00053424"),
  colors: 6,
});

export const signed = (margin: number): string =>
  margin < 0 ? `−${-margin}` : `${margin ? "+" : ""}${margin}`;

export const listing = {
  face: {
    puzzle: mode.puzzle!,
    createView: (start) => createDuelView(start as Duel),
    moveName: (_start: unknown, color: number) => nameOf(color),
  },
  modeFace: {
    mode,
    title: (match: DuelMatch) => match.day ?? t.titles[match.opponent],
    address: (match: DuelMatch) => [paths.game, fragmentOf(match)],
  },
  scoring: {
    of: scoreOf,
    inWords: (score) => t.margin(turnedOver(score)),
    against: (score, par) => t.againstPar(turnedOver(score), turnedOver(par)),
    proof: t.proof,
  },
  words: { ...t.record, figure: (score) => signed(turnedOver(score)) },
  daily: (saves, day) => storedMatch(saves, dayId("duel", day)),
  sample: duelMatch(SAMPLE, { ...readTerms(), serial: 1 }),
} satisfies Listing & { face: { moveName: unknown } };
