import { type Day, isDay } from "../core/days.ts";
import type { Store } from "./store.ts";

/** The board is never stored: it is these moves, replayed. */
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
}

/** The first finish of a daily board. */
export interface DayResult {
  readonly moves: number;
  /** Absent until proven. */
  readonly par?: number | undefined;
  readonly hints: number;
  readonly restarts: number;
  /** False for practice on a past date. */
  readonly counted: boolean;
  /** When it was finished, in milliseconds since 1970. */
  readonly at: number;
}

/** How the next free board is dealt, and the one in play. */
export interface Deal {
  readonly side: number;
  /** Flood It's number of colors, or Lights Out's difficulty from 0 to 2. */
  readonly level: number;
  readonly board?: string;
}

export interface Settings {
  readonly theme: "system" | "light" | "dark";
  readonly letters: boolean;
  readonly pageKeys: boolean;
  readonly bossKey: boolean;
  readonly language?: string;
}

/** Everything that is stored, by kind. One key for each item, so that tabs do not collide. */
export interface Saved {
  run: Run;
  result: DayResult;
  best: { readonly moves: number };
  deal: Deal;
  settings: Settings;
}

const counts = (...values: unknown[]): boolean =>
  values.every((value) => Number.isSafeInteger(value) && (value as number) >= 0);
const flags = (...values: unknown[]): boolean => values.every((value) => value === !!value);

export const IS_VALID: { [K in keyof Saved]: (value: Saved[K]) => boolean } = {
  run: ({ moves, hints, restarts, mistakes, passed, began }) =>
    Array.isArray(moves) &&
    counts(...moves, hints, restarts, mistakes) &&
    flags(passed) &&
    (began === undefined || isDay(began)),
  result: ({ moves, par = 0, hints, restarts, counted, at }) =>
    counts(moves, par, moves - par, hints, restarts, at) && flags(counted),
  best: ({ moves }) => counts(moves),
  deal: ({ side, level, board = "" }) => counts(side, level) && typeof board === "string",
  settings: ({ theme, letters, pageKeys, bossKey }) =>
    ["system", "light", "dark"].includes(theme) && flags(letters, pageKeys, bossKey),
};

export interface Saves {
  /** What fails `isSound` is treated like any other unreadable item. */
  get<K extends keyof Saved>(
    kind: K,
    id: string,
    isSound?: (value: Saved[K]) => boolean,
  ): Saved[K] | undefined;
  /** False if it will not outlive the page. */
  set<K extends keyof Saved>(kind: K, id: string, value: Saved[K]): boolean;
  ids(kind: keyof Saved): string[];
}

export function createSaves(store: Store): Saves {
  return {
    get: (kind, id, isSound = () => true) =>
      store.read(`${kind}:${id}`, (value) => IS_VALID[kind](value) && isSound(value)),
    set: (kind, id, value) => store.write(`${kind}:${id}`, value),
    ids: (kind) =>
      store
        .keys()
        .filter((key) => key.startsWith(`${kind}:`))
        .map((key) => key.slice(kind.length + 1)),
  };
}

const DEFAULT_SETTINGS: Settings = {
  theme: "system",
  letters: true,
  pageKeys: true,
  bossKey: true,
};

export function settingsOf(saves: Saves): Settings {
  return saves.get("settings", "site") ?? DEFAULT_SETTINGS;
}

export function changeSettings(saves: Saves, change: Partial<Settings>): void {
  saves.set("settings", "site", { ...settingsOf(saves), ...change });
}
