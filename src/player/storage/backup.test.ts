import fc from "fast-check";
import { expect, test } from "vitest";
import {
  dailyOf,
  fakeDevice,
  MODES,
  matchOf,
  playAll,
  routeFrom,
} from "../../../test/fake-storage.ts";
import format2 from "../../../test/fixtures/format-2/backup.json";
import { admit, ownResults, rename } from "../friends/friends.ts";
import { friendsOn } from "../friends/standings.ts";
import { bringForward, discard, unfinishedGames } from "../play/unfinished.ts";
import { exportBackup, importBackup } from "./backup.ts";

const result = (fields) => ({
  moves: 9,
  par: 8,
  hints: 0,
  restarts: 0,
  counted: true,
  at: 5,
  ...fields,
});

function deviceWith(...items) {
  const device = fakeDevice();
  for (const item of items) device.saves.set(...item);
  return device;
}

const sample = deviceWith(
  ["result", "lights:2027-01-10", result()],
  ["best", "classic", { moves: 8 }],
);
const backup = exportBackup(sample.saves);

test("a backup of format 3 restores an empty device, with or without a byte order mark", () => {
  expect(backup).toMatchInlineSnapshot(
    `"{"app":"fewest","v":3,"sum":209698570,"items":[["result","lights:2027-01-10",{"at":5,"counted":true,"hints":0,"moves":9,"par":8,"restarts":0}],["best","classic",{"moves":8}]]}"`,
  );
  for (const text of [backup, `\uFEFF${backup}\r\n`, JSON.stringify(JSON.parse(backup), null, 2)]) {
    const device = fakeDevice();
    expect(importBackup(device.saves, text).value.counts.get("result")).toBe(1);
    expect({ ...device.items }).toEqual({ ...sample.items });
  }
});

test("a merge keeps the first counted finish of each day and the better best, either way round", () => {
  const one = () =>
    deviceWith(
      ["result", "flood:2027-01-01", result({ at: 1 })],
      ["result", "flood:2027-01-02", result({ at: 1, counted: false })],
      ["best", "classic", { moves: 9 }],
    );
  const other = () =>
    deviceWith(
      ["result", "flood:2027-01-01", result({ at: 2 })],
      ["result", "flood:2027-01-02", result({ at: 2 })],
      ["best", "classic", { moves: 8 }],
    );
  for (const [into, from] of [
    [one(), other()],
    [other(), one()],
  ]) {
    importBackup(into.saves, exportBackup(from.saves));
    const times = into.saves.ids("result").map((id) => into.saves.get("result", id).at);
    expect([times, into.saves.get("best", "classic").moves]).toEqual([[1, 2], 8]);
  }
});

test("a backup that is cut, or has one character changed, is refused and changes nothing", () => {
  fc.assert(
    fc.property(
      fc.nat(backup.length - 1),
      fc.constantFrom(..."07x,"),
      fc.boolean(),
      (at, character, isCut) => {
        const text = backup.slice(0, at) + (isCut ? "" : character + backup.slice(at + 1));
        fc.pre(text !== backup);
        const device = fakeDevice();
        expect(importBackup(device.saves, text).ok).toBe(false);
        expect(Object.keys(device.items)).toEqual([]);
      },
    ),
    { numRuns: 500 },
  );
});

test("each refusal names its cause", () => {
  const errorOf = (text, device = fakeDevice()) => importBackup(device.saves, text).error;
  expect(errorOf(backup.slice(0, 60))).toBe("damaged");
  expect(errorOf("name,score")).toBe("foreign");
  expect(errorOf(backup.replace('"v":3', '"v":4'))).toBe("newer");
  expect(errorOf(backup, Object.assign(fakeDevice(), { isFull: true }))).toBe("not-saved");
});

const DAY = "2027-01-10";
const daily = dailyOf("lights", DAY);
const shortest = routeFrom(daily.start);
const carry = (from, to) => importBackup(to.saves, exportBackup(from.saves)).value;
const listed = ({ saves }) => unfinishedGames(saves, MODES).map(({ run }) => run.moves);

test.each([
  ["sorted", (entries) => entries.sort(([a], [b]) => a.localeCompare(b))],
  ["reversed", (entries) => entries.reverse()],
])("a backup of any format opens with its keys %s", (_, order) => {
  const reorder = (_key, value) =>
    value?.constructor === Object ? Object.fromEntries(order(Object.entries(value))) : value;
  for (const file of [format2, JSON.parse(backup)]) {
    const [plain, reordered] = [undefined, reorder].map((replacer) => {
      const { saves } = fakeDevice();
      expect(importBackup(saves, JSON.stringify(file, replacer, 2)).ok).toBe(true);
      return exportBackup(saves);
    });
    expect(reordered).toBe(plain);
  }
});

test("of two finishes of a day, the first is its result and the other its best, and the import says so", () => {
  const [phone, laptop] = [fakeDevice(), fakeDevice()];
  playAll(phone.open(daily), [0, 0, ...shortest]);
  laptop.time += 1000;
  playAll(laptop.open(daily), shortest);
  const { counts, replaced } = carry(phone, laptop);
  expect([counts.get("result"), counts.get("best")]).toEqual([0, 0]);
  expect(replaced).toEqual([{ game: "lights", day: DAY, moves: 14, best: 12 }]);
  expect(carry(laptop, phone).counts.get("best")).toBe(1);
  for (const device of [phone, laptop]) {
    expect(device.open(daily).snapshot()).toMatchObject({
      result: { moves: 14 },
      best: { moves: 12, route: shortest },
    });
  }
  const again = carry(phone, laptop);
  expect([Math.max(...again.counts.values()), again.replaced]).toEqual([0, []]);
});

test("of two finishes of a daily duel, too, neither is lost and the import says so", () => {
  const [phone, laptop, id] = [fakeDevice(), fakeDevice(), `duel:${DAY}`];
  phone.saves.set("result", id, { moves: 66, par: 60, counted: true, at: 1 });
  laptop.saves.set("result", id, { moves: 60, par: 60, counted: true, at: 2, route: [1, 2] });
  expect(carry(phone, laptop).replaced).toEqual([{ game: "duel", day: DAY, moves: 66, best: 60 }]);
  expect(laptop.saves.get("best", id)).toMatchObject({ moves: 60, route: [1, 2] });
});

test.each([
  ["Restart", (session) => session.act({ type: "restart" }), []],
  ["Discard", (_, { saves }) => discard(saves, unfinishedGames(saves, MODES)[0]), []],
  [
    "Restart and a move",
    (session) => {
      session.act({ type: "restart" });
      playAll(session, [9]);
    },
    [9],
  ],
])("an older backup does not undo %s, or its counts", (_, change, moves) => {
  for (const pause of [0, 1000]) {
    const device = fakeDevice();
    const session = device.open(daily);
    playAll(session, [1, 2]);
    const older = exportBackup(device.saves);
    device.time += pause;
    for (const type of ["hint", "advised"]) session.act({ type });
    change(session, device);
    importBackup(device.saves, older);
    expect(device.open(daily).snapshot().run).toMatchObject({ moves, hints: 1, restarts: 1 });
    expect(listed(device).flat()).toEqual(moves);
  }
});

test("another device's game keeps this board's counts, whether it replaces or is picked", () => {
  for (const pause of [-1000, 1000]) {
    const [phone, laptop] = [fakeDevice(), fakeDevice()];
    const session = laptop.open(daily);
    playAll(session, [1]);
    for (const type of ["hint", "advised", "restart"]) session.act({ type });
    phone.time += pause;
    playAll(phone.open(daily), [5, 6]);
    carry(phone, laptop);
    bringForward(laptop.saves, unfinishedGames(laptop.saves, MODES)[0]);
    expect(laptop.open(daily).snapshot().run).toMatchObject({
      moves: [5, 6],
      hints: 1,
      restarts: 1,
    });
  }
});

test.each([
  ["Ada", "Ada"],
  ["Ada", ""],
  ["", "Ada"],
  ["", ""],
])("a player named %j there and %j here is not their own rival", (...names) => {
  const match = matchOf("lights", "110/101/011");
  const devices = names.map((name) => {
    const device = fakeDevice();
    rename(device.saves, name);
    return device;
  });
  const sent = devices.flatMap(({ saves, open }) =>
    ownResults(saves, playAll(open(match), [0, 8])),
  );
  for (const { saves } of devices) admit(saves, match, sent, DAY);
  const third = fakeDevice();
  carry(devices[0], devices[1]);
  carry(devices[1], third);
  for (const { saves } of [devices[1], third]) expect(friendsOn(saves, match.id)).toEqual([]);
});

test("pencil marks are backed up, and an older backup does not take the place of later ones", () => {
  const id = "lights:level-145";
  const marked = (at, skip) => {
    const counts = { hints: 0, restarts: 0, mistakes: 0, passed: false };
    return ["run", id, { moves: [], ...counts, isIdle: true, at, pencil: { press: [], skip } }];
  };
  const older = exportBackup(deviceWith(marked(1, [1])).saves);
  const [empty, later] = [fakeDevice(), deviceWith(marked(2, [1, 3]))];
  for (const { saves } of [empty, later]) importBackup(saves, older);
  expect(empty.saves.get("run", id).pencil.skip).toEqual([1]);
  expect(later.saves.get("run", id).pencil.skip).toEqual([1, 3]);
});
