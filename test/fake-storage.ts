import { finish } from "../src/core/search.ts";
import { daily, dailyMatch } from "../src/player/modes/daily.ts";
import { free, freeMatch } from "../src/player/modes/free.ts";
import { lesson } from "../src/player/modes/lesson.ts";
import { level } from "../src/player/modes/level.ts";
import { openSession } from "../src/player/play/session.ts";
import { createStore } from "../src/player/storage/store.ts";
import { storedSaves } from "../src/player/storage/stored-saves.ts";
import { retrying } from "../src/player/storage/unsaved.ts";
import { search } from "../src/puzzles/engines.ts";
import { classic } from "../src/puzzles/flood/classic/mode.ts";
import { PUZZLES } from "../src/puzzles/puzzles.ts";
import { perform } from "../src/worker/tasks.ts";

/** Like web storage, its items are its own keys. It throws when full. */
function fakeStorage(items, device) {
  return Object.setPrototypeOf(items, {
    getItem: (key) => (Object.hasOwn(items, key) ? items[key] : null),
    removeItem: (key) => delete items[key],
    setItem(key, text) {
      if (device.isFull) throw new Error("QuotaExceededError");
      items[key] = text;
    },
  });
}

export const kst = (time) => Date.parse(`${time}+09:00`);

/** A browser profile with a clock that the test sets. */
export function fakeDevice(items = {}) {
  const device = { items, isFull: false, troubles: [], time: kst("2027-01-10T12:00") };
  const storage = fakeStorage(items, device);
  /** A reload is a tab that is opened on the same `session`. */
  const openTab = (session = {}) =>
    retrying(
      storedSaves(
        createStore(
          () => storage,
          (trouble) => device.troubles.push(trouble),
        ),
      ),
      createStore(
        () => fakeStorage(session, {}),
        () => {},
      ),
    );
  const saves = openTab();
  const services = { saves, solver: async () => undefined, now: () => device.time };
  const open = (match, own = {}) =>
    openSession(match, { ...services, ...own }, new AbortController().signal, () => {});
  return Object.assign(device, { saves, services, openTab, open });
}

export function playAll(session, moves) {
  for (const move of moves) session.act({ type: "move", move });
  return session.snapshot();
}

export const dailyOf = (game, day) => dailyMatch(PUZZLES[game], day);

export const matchOf = (game, text) => freeMatch(PUZZLES[game], PUZZLES[game].fromText(text).value);

/** A shortest way on from a board. */
export const routeFrom = (board) => finish(search(board)).moves;

/** Answers as the worker does, in this thread. */
export const realSolver = async (task, start, { moves = [], pencil }) =>
  perform(
    { task, start, moves, pencil },
    {
      host: { now: () => 0, breathe: async () => {} },
      deadline: Infinity,
      signal: new AbortController().signal,
      report() {},
    },
  );

export const MODES = [classic, daily, free, lesson, level];
