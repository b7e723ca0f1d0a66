import { expect, test } from "vitest";
import { fakeDevice, playAll } from "../../test/fake-storage.ts";
import { fromText } from "../formats/board-text.ts";
import { classicMatch, dailyMatch, freeMatch } from "./match.ts";
import { settingsOf } from "./saves.ts";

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

test("what format 1 stored still opens, whole", () => {
  const device = fakeDevice({
    [KEY]:
      '{"v":1,"moves":[1,0],"hints":0,"restarts":0,"mistakes":1,"passed":false,"began":"2027-01-10"}',
    "fewest:best:classic": '{"v":1,"moves":8}',
    "fewest:run:lights:2027-01-10": run({ moves: [24] }),
    "fewest:run:flood:tiel77.tzglxj": run({ moves: [2] }),
    "fewest:settings:site":
      '{"v":1,"theme":"dark","letters":false,"pageKeys":true,"bossKey":false}',
  });
  const opened = (match) => device.open(match).snapshot();
  expect(opened(classicMatch)).toMatchObject({ run: { moves: [1, 0], mistakes: 1 }, best: 8 });
  expect(opened(dailyMatch("lights", "2027-01-10")).run.moves).toEqual([24]);
  expect(opened(freeMatch(fromText("flood", "111/123/212").value)).run.moves).toEqual([2]);
  expect(settingsOf(device.saves)).toMatchObject({ theme: "dark", letters: false, bossKey: false });
  expect(device.troubles).toEqual([]);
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
  ["is from a newer format", run({ v: 2 }), false],
  ["cannot be kept aside for lack of room", "{", true],
])("a save that %s is never overwritten", (_, text, isFull) => {
  const device = Object.assign(fakeDevice({ [KEY]: text }), { isFull });
  const session = device.open(classicMatch);
  device.isFull = false;
  expect(playAll(session, [2, 3]).run.moves).toEqual([2, 3]);
  expect(device.items[KEY]).toBe(text);
  expect(device.troubles).toEqual(["not-saving"]);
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
