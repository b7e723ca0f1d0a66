import { createSaves } from "../src/player/saves.ts";
import { openSession } from "../src/player/session.ts";
import { createStore } from "../src/player/store.ts";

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
  const openTab = () =>
    createSaves(
      createStore(
        () => storage,
        (trouble) => device.troubles.push(trouble),
      ),
    );
  const saves = openTab();
  const open = (match, solver = async () => undefined) =>
    openSession(match, { saves, solver, now: () => device.time }, () => {});
  return Object.assign(device, { saves, openTab, open });
}

export function playAll(session, moves) {
  for (const move of moves) session.act({ type: "move", move });
  return session.snapshot();
}
