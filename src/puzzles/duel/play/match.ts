// A duel as it is kept: its board, and who plays it. Its moves are a stored run, like any other's.
import { type Day, isDay } from "../../../core/days.ts";
import { erase, type Puzzle } from "../../../core/puzzle.ts";
import { dayId } from "../../../player/modes/daily.ts";
import { boardId, type Match, type Mode, USUAL_TERMS } from "../../../player/play/match.ts";
import type { Saves } from "../../../player/storage/saves.ts";
import { type Duel, duelPuzzle, positionAfter } from "../puzzle.ts";
import { marginOf, type Player } from "../rules.ts";
import { MAX_TILES, writeDuel } from "../text.ts";

export const STRENGTHS = ["easy", "medium", "perfect"] as const;
const OPPONENTS = [...STRENGTHS, "device", "link"] as const;

export interface Terms {
  /** The computer at a strength, a person at this device, or one who answers by link. */
  readonly opponent: (typeof OPPONENTS)[number];
  /** The side of this device's player, or of the first of its two. */
  readonly side: Player;
  /** Tells apart games that are alike in all else. */
  readonly serial: number;
}

export interface DuelMatch extends Match, Terms {
  readonly start: Duel;
  readonly day?: Day;
}

/** The ways to play, which are the page's tabs. */
export type Kind = "daily" | "computer" | "device" | "link";

export function kindOf({ opponent, day }: DuelMatch): Kind {
  if (opponent === "device" || opponent === "link") return opponent;
  return day ? "daily" : "computer";
}

export const isBetweenPeople = (match: DuelMatch): boolean => kindOf(match) === match.opponent;

/** Whatever is missing or unknown is as in a plain link: the first move, against perfect play. */
export function readTerms(...[opponent, side, serial]: (string | null | undefined)[]): Terms {
  return {
    opponent: OPPONENTS.find((known) => known === opponent) ?? "perfect",
    side: side === "2" ? 2 : 1,
    serial: /^\d{1,10}$/.test(serial ?? "") ? Number(serial) : 0,
  };
}

const puzzle = erase<Puzzle>(duelPuzzle);

export function duelMatch(start: Duel, { opponent, side, serial }: Terms): DuelMatch {
  const id = [boardId(puzzle.id, writeDuel(start)), opponent, side, serial].join("-");
  return { puzzle, mode, id, start, opponent, side, serial };
}

export function dailyMatch(start: Duel, day: Day): DuelMatch {
  return { ...duelMatch(start, readTerms()), id: dayId(puzzle.id, day), day };
}

/** Its status is `won` once the game is over, whoever won it. */
export const mode: Mode<DuelMatch> = {
  ...USUAL_TERMS,
  id: "duel",
  puzzle,
  allows: (aid, { opponent, day }) => opponent !== "link" && !(day && aid === "undo"),
  reopen(_puzzle, key, start) {
    if (!start) return undefined;
    const [, ...terms] = key.split("-");
    if (isDay(key)) return dailyMatch(start as Duel, key);
    const match = duelMatch(start as Duel, readTerms(...terms));
    return match.id.endsWith(`:${key}`) ? match : undefined;
  },
};

export function storedMatch(saves: Saves, id: string): DuelMatch | undefined {
  const start = puzzle.fromText(saves.get("run", id)?.board ?? "");
  return start.ok ? mode.reopen(puzzle, id.split(":")[1]!, start.value) : undefined;
}

/** The stored games of one kind, the latest first. */
export function storedMatches(saves: Saves, kind: Kind): DuelMatch[] {
  const playedAt = ({ id }: DuelMatch) => saves.get("run", id)?.at ?? 0;
  return saves
    .ids("run")
    .flatMap((id) => (id.startsWith(`${puzzle.id}:`) && storedMatch(saves, id)) || [])
    .filter((match) => kindOf(match) === kind)
    .sort((a, b) => playedAt(b) - playedAt(a));
}

/** Results rank the lowest score first, so a margin is stored turned over. This is its own inverse. */
export const turnedOver = (marginOrScore: number): number => MAX_TILES - marginOrScore;

export const scoreOf = (start: Duel, route: readonly number[]): number =>
  turnedOver(marginOf(positionAfter(start, route), 1));

/** How the fragment of a turn by link starts. */
export const TURN = "#turn=";

/** The fragment that opens a match on this device. */
export function fragmentOf({ start, day, opponent, side, serial }: DuelMatch): string {
  if (day) return `#date=${day}`;
  const terms = [
    opponent !== "perfect" && `&vs=${opponent}`,
    side === 2 && "&side=2",
    serial && `&game=${serial}`,
  ];
  return `#board=${writeDuel(start)}${terms.filter(Boolean).join("")}`;
}
