// Whether a stored or imported item has the shape of its kind.

import { isDay } from "../../core/days.ts";
import type { Finish, Item, Saved } from "./saves.ts";

const counts = (...values: unknown[]): boolean =>
  values.every((value) => Number.isSafeInteger(value) && (value as number) >= 0);
const lists = (...values: unknown[]): boolean =>
  values.every((list) => Array.isArray(list) && list.every((value) => counts(value)));
const flags = (...values: unknown[]): boolean => values.every((value) => value === !!value);
const texts = (...values: unknown[]): boolean => values.every((value) => value === `${value}`);

const isFinish = ({ moves, route = [], hints = 0, restarts = 0 }: Finish): boolean =>
  counts(moves, hints, restarts) && lists(route);

/** Each may throw on a value that is far from its shape. */
export const IS_VALID: { [K in keyof Saved]: (value: Saved[K]) => boolean } = {
  run: ({
    moves,
    left = [],
    dropped = { moves: [], at: 0 },
    hinted = [],
    pencil = { press: [], skip: [] },
    hintStep = 0,
    at = 0,
    wonAt = 0,
    board = "",
    began,
    ...run
  }) =>
    lists(moves, left, dropped.moves, hinted, pencil.press, pencil.skip) &&
    counts(run.hints, run.restarts, run.mistakes, hintStep, at, wonAt, dropped.at) &&
    flags(run.passed) &&
    texts(board) &&
    (began === undefined || isDay(began)),
  result: ({ par = 0, counted, at, ...finish }) =>
    isFinish(finish) && counts(par, finish.moves - par, at) && flags(counted),
  best: isFinish,
  deal: ({ side, level, kind = "", board = "" }) => counts(side, level) && texts(kind, board),
  standings: ({ results }) =>
    results.every(
      ({ player, renames, hints, restarts, name, route, counted = true }) =>
        counts(player, renames, hints, restarts) && texts(name) && lists(route) && flags(counted),
    ),
  friend: ({ name, renames }) => texts(name) && counts(renames),
  pack: ({ code, at }) => texts(code) && counts(at),
  player: ({ player, name, renames, removed, aliases = [] }) =>
    counts(player, renames) && texts(name) && lists(removed, aliases),
  settings: ({ theme, letters, pageKeys, bossKey, sound = false, vibration = true }) =>
    ["system", "light", "dark"].includes(theme) &&
    flags(letters, pageKeys, bossKey, sound, vibration),
};

export function isItem<K extends keyof Saved>([kind, id, value]: Item<K>): boolean {
  return Object.hasOwn(IS_VALID, kind) && texts(kind, id) && IS_VALID[kind](value);
}
