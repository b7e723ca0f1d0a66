import type { Pencil } from "../../core/coach.ts";
import type { Day } from "../../core/days.ts";
import type { Recipe } from "../../core/puzzle.ts";
import type { Friend } from "../../reading/links/share.ts";

export type { Friend };

/** The position is never stored: it is these moves, replayed. */
export interface Run {
  readonly moves: readonly number[];
  readonly hints: number;
  readonly restarts: number;
  /** Classic's failed checks. */
  readonly mistakes: number;
  /** Classic's check has passed. */
  readonly passed: boolean;
  /** The day of the first move, which a restart keeps. */
  readonly began?: Day | undefined;
  /** The moves that Restart has just cleared. */
  readonly left?: readonly number[];
  /** The moves that Restart or Discard last gave up, so that no older backup brings them back. */
  readonly dropped?: { readonly moves: readonly number[]; readonly at: number } | undefined;
  /** How often Hint was pressed in this position. */
  readonly hintStep?: number;
  /** A hash of each position whose hint has been counted. */
  readonly hinted?: readonly number[];
  readonly isTutored?: boolean;
  /** Absent if there are no marks. */
  readonly pencil?: Pencil | undefined;
  /** A tap makes a mark, and no move. */
  readonly isPenciling?: boolean;
  /** The start, as board text. This and the next three are written by `keep`. */
  readonly board?: string | undefined;
  /** When it was last played, in milliseconds since 1970. */
  readonly at?: number;
  /** On a board that is being played again, when it was first won. */
  readonly wonAt?: number | undefined;
  /** It is over or has no moves, so it may be pruned. */
  readonly isIdle?: boolean;
}

/** A win. Format 1 kept only the count of a best, and not always the route of a result. */
export interface Finish {
  readonly moves: number;
  readonly route?: readonly number[];
  readonly hints?: number;
  readonly restarts?: number;
}

/** The first finish of a daily board. */
export interface DayResult extends Finish {
  /** Absent until proven. */
  readonly par?: number | undefined;
  /** False for practice on a past date. */
  readonly counted: boolean;
  /** When it was finished, in milliseconds since 1970. */
  readonly at: number;
}

/** How the next free board is dealt, and the last one that was. */
export interface Deal extends Recipe {
  readonly board?: string;
}

export interface Settings {
  readonly theme: "system" | "light" | "dark";
  readonly letters: boolean;
  readonly pageKeys: boolean;
  readonly bossKey: boolean;
  /** Older saves lack these two. */
  readonly sound?: boolean;
  readonly vibration?: boolean;
  readonly language?: string;
}

/** What a player is called, and how recently. */
export type Name = Pick<Friend, "name" | "renames">;

/** Who plays on this device, and the friends that they have removed. */
export interface Player extends Name {
  readonly player: number;
  readonly removed: readonly number[];
  /** The player's numbers on their other devices, as backups have told them. */
  readonly aliases?: readonly number[];
}

/** Everything that is stored, by kind. */
export interface Saved {
  run: Run;
  result: DayResult;
  best: Finish;
  deal: Deal;
  standings: { readonly results: readonly Friend[] };
  /** A friend's latest name, by their player number. */
  friend: Name;
  /** What follows `#pack=` in its link, and when it was last opened. A trial is a draft that was played. */
  pack: { readonly code: string; readonly at: number; readonly isTrial?: true | undefined };
  player: Player;
  settings: Settings;
}

export type Item<K extends keyof Saved = keyof Saved> = readonly [
  kind: K,
  id: string,
  value: Saved[K],
];

export interface Saves {
  /** What fails `isSound` is treated like any other unreadable item. */
  get<K extends keyof Saved>(
    kind: K,
    id: string,
    isSound?: (value: Saved[K]) => boolean,
  ): Saved[K] | undefined;
  /** False if storage has not taken it, or not yet. */
  set<K extends keyof Saved>(kind: K, id: string, value: Saved[K]): boolean;
  remove(kind: keyof Saved, id: string): void;
  ids(kind: keyof Saved): string[];
  /** All of a puzzle's results by the last part of their IDs, without their routes, which are slow to read. */
  results(puzzleId: string): Map<string, Omit<DayResult, "route">>;
}

const DEFAULT_SETTINGS: Settings = {
  theme: "system",
  letters: true,
  pageKeys: true,
  bossKey: true,
  sound: false,
  vibration: true,
};

export function settingsOf(saves: Saves): Settings {
  return { ...DEFAULT_SETTINGS, ...saves.get("settings", "site") };
}

export function changeSettings(saves: Saves, change: Partial<Settings>): void {
  saves.set("settings", "site", { ...settingsOf(saves), ...change });
}
