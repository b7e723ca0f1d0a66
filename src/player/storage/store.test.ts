import { expect, test } from "vitest";
import { dailyOf, fakeDevice, MODES, playAll, routeFrom } from "../../../test/fake-storage.ts";
import { classicMatch } from "../../puzzles/flood/classic/mode.ts";
import { unfinishedGames } from "../play/unfinished.ts";
import { FORMAT_VERSION } from "./migrate.ts";

const KEY = "fewest:run:classic";
const run = (fields) =>
  JSON.stringify({
    v: 1,
    moves: [1],
    hints: 0,
    restarts: 0,
    mistakes: 0,
    passed: false,
    ...fields,
  });

test.each([
  ["cut JSON", run({}).slice(0, 20)],
  ["null", "null"],
  ["no version", run({ v: undefined })],
  ["a wrong type", run({ moves: "10" })],
  ["an illegal move", run({ moves: [1, 1] })],
  ["a win that the moves do not earn", run({ passed: true })],
])("a save with %s is kept aside, and play starts afresh", (_, text) => {
  const device = fakeDevice({ [KEY]: text });
  expect(playAll(device.open(classicMatch), [2]).run.moves).toEqual([2]);
  const kept = Object.keys(device.items).filter((key) => key.startsWith("fewest:kept:"));
  expect(kept.map((key) => device.items[key])).toEqual([text]);
  expect(device.openTab().get("run", "classic").moves).toEqual([2]);
  expect(device.troubles).toEqual(["kept-aside"]);
});

test.each([
  ["is from a newer format", run({ v: FORMAT_VERSION + 1 }), false, "newer"],
  ["cannot be kept aside for lack of room", "{", true, "not-saving"],
])("a save that %s is never overwritten", (_, text, isFull, trouble) => {
  const device = Object.assign(fakeDevice({ [KEY]: text }), { isFull });
  const session = device.open(classicMatch);
  device.isFull = false;
  expect(playAll(session, [2, 3]).run.moves).toEqual([2, 3]);
  expect(device.items[KEY]).toBe(text);
  expect(device.troubles).toEqual([trouble]);
});

test("storage that fills in mid-game loses no move, says so once, and catches up when freed", () => {
  const device = fakeDevice();
  const session = device.open(classicMatch);
  playAll(session, [1]);
  device.isFull = true;
  playAll(session, [0, 2]);
  session.reload();
  expect(session.snapshot().run.moves).toEqual([1, 0, 2]);
  expect(device.troubles).toEqual(["not-saving"]);
  device.isFull = false;
  playAll(session, [3]);
  expect(device.openTab().get("run", "classic").moves).toEqual([1, 0, 2, 3]);
});

const daily = dailyOf("lights", "2027-01-10");

test.each([false, true])(
  "a win while storage is full is written once there is room (reloaded: %s)",
  (isReloaded) => {
    const device = Object.assign(fakeDevice(), { isFull: true });
    const tabStorage = {};
    const saves = device.openTab(tabStorage);
    playAll(device.open(daily, { saves }), routeFrom(daily.start));
    const tab = isReloaded ? device.openTab(tabStorage) : saves;
    expect(tab.retry()).toBe(false);
    Object.assign(device, { isFull: false, time: device.time + 5 * 86_400_000 });
    expect(tab.retry()).toBe(true);
    expect(device.open(daily).snapshot()).toMatchObject({
      result: { moves: 12, counted: true },
      best: { moves: 12 },
    });
    expect(Object.keys(tabStorage)).toEqual([]);
  },
);

test("what was waiting for room does not overwrite what another tab has stored since", () => {
  const device = Object.assign(fakeDevice(), { isFull: true });
  playAll(device.open(daily), [1, 2]);
  device.isFull = false;
  playAll(device.open(daily, { saves: device.openTab() }), [5]);
  device.saves.retry();
  const games = unfinishedGames(device.openTab(), MODES);
  expect(games.map(({ run }) => run.moves).sort()).toEqual([[1, 2], [5]]);
});
