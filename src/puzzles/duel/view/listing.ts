import play from "#text/play";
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
import { type Duel, positionAfter } from "../puzzle.ts";
import { SAMPLE } from "../sample.ts";
import { signed } from "../signed.ts";
import t from "../words/en/listing.ts";
import { createDuelView } from "./view.ts";

export const listing = {
  face: {
    puzzle: mode.puzzle!,
    createView: (start) => createDuelView(start as Duel),
    moveName: (_start: unknown, color: number) => nameOf(color),
  },
  modeFace: {
    mode,
    title: (match: DuelMatch) =>
      match.day ? play.format.date(match.day, { dateStyle: "long" }) : t.titles[match.opponent],
    address: (match: DuelMatch) => [paths.game, fragmentOf(match)],
  },
  turn: ({ opponent, start, side }: DuelMatch, moves) =>
    opponent === "link" && (positionAfter(start, moves).turn === side ? t.yourTurn : t.theirTurn),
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
