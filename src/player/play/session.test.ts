import { expect, test, vi } from "vitest";
import {
  dailyOf,
  fakeDevice,
  kst,
  matchOf,
  playAll,
  realSolver,
  routeFrom,
} from "../../../test/fake-storage.ts";
import { solved } from "../../core/search.ts";
import { dayToPlay } from "../modes/daily.ts";
import { resultsOf, statsOf } from "../record.ts";

const routeOf = (match) => routeFrom(match.start);

function playDaily(device, day, { begin = `${day}T12:00`, end = begin, detour = [] } = {}) {
  const match = dailyOf("lights", day);
  const [first, ...rest] = [...detour, ...routeOf(match)];
  const session = device.open(match);
  device.time = kst(begin);
  playAll(session, [first]);
  device.time = kst(end);
  playAll(session, rest);
  return session;
}

const resultOf = (device, day) => resultsOf(device.saves, "lights").get(day);
const statsOn = (device, day) => statsOf(resultsOf(device.saves, "lights"), day);

test.each([
  ["2027-01-10T23:59", "2027-01-11T00:01", true],
  ["2027-01-10T00:00", "2027-01-11T23:59", true],
  ["2027-01-10T23:59", "2027-01-12T00:00", false],
  ["2027-01-11T00:00", "2027-01-11T00:05", false],
])("January 10, begun %s and finished %s, counts: %s", (begin, end, counted) => {
  const device = fakeDevice();
  playDaily(device, "2027-01-10", { begin, end });
  expect(resultOf(device, "2027-01-10").counted).toBe(counted);
  expect(statsOn(device, "2027-01-11").played).toBe(counted ? 1 : 0);
});

test("a streak lasts through the day that is missed, and the best stays", () => {
  const device = fakeDevice();
  playDaily(device, "2027-01-10");
  playDaily(device, "2027-01-11", { detour: [0, 0] });
  expect(statsOn(device, "2027-01-12").streak).toBe(2);
  expect(statsOn(device, "2027-01-13").streak).toBe(0);
  playDaily(device, "2027-01-12", { begin: "2027-01-13T09:00" });
  playDaily(device, "2027-01-13");
  expect(statsOn(device, "2027-01-13")).toEqual({
    played: 3,
    shareAtPar: 2 / 3,
    streak: 1,
    bestStreak: 2,
    overPar: [2, 0, 1, 0, 0],
  });
});

test("the first finish is the result, and later ones can only improve the best", () => {
  const device = fakeDevice();
  const session = playDaily(device, "2027-01-10", { detour: [0, 0] });
  const route = routeOf(session.snapshot().match);
  for (const moves of [route, [1, 1, 2, 2, ...route]]) {
    session.act({ type: "restart" });
    expect(playAll(session, moves)).toMatchObject({
      status: "won",
      best: { moves: 12 },
      result: { moves: 14 },
    });
  }
  expect(resultOf(device, "2027-01-10")).toMatchObject({ moves: 14, par: 12 });
});

test("a result that found no room is saved when its won run is next opened", () => {
  const device = fakeDevice();
  const { match } = playDaily(device, "2027-01-10").snapshot();
  device.saves.remove("result", match.id);
  device.open(match);
  expect(resultOf(device, "2027-01-10")).toMatchObject({ moves: 12, counted: true });
});

test("a result notes its restarts and hints", () => {
  const device = fakeDevice();
  const match = dailyOf("lights", "2027-01-10");
  const session = device.open(match);
  playAll(session, [3]);
  session.act({ type: "advised" });
  session.act({ type: "restart" });
  playAll(session, routeOf(match));
  expect(resultOf(device, "2027-01-10")).toMatchObject({ moves: 12, hints: 1, restarts: 1 });
});

test("yesterday's board is resumed only while it can still count", () => {
  const device = fakeDevice();
  playAll(device.open(dailyOf("lights", "2027-01-10")), [0]);
  const days = ["2027-01-11", "2027-01-12"].map((day) => dayToPlay(device.saves, "lights", day));
  expect(days).toEqual(["2027-01-10", "2027-01-12"]);
  expect(dayToPlay(device.saves, "flood", "2027-01-11")).toBe("2027-01-11");
});

test.each([
  ["2027-01-10T12:00", "2027-01-11"],
  ["2027-01-11T00:02", "2027-01-10"],
])("after January 10 is restarted at %s, January 11 opens %s", (time, day) => {
  const device = fakeDevice();
  const session = device.open(dailyOf("lights", "2027-01-10"));
  device.time = kst("2027-01-10T11:00");
  playAll(session, [0]);
  device.time = kst(time);
  session.act({ type: "restart" });
  expect(dayToPlay(device.saves, "lights", "2027-01-11")).toBe(day);
});

test("a range is not a par, and a result finished before the proof gets its par late", async () => {
  const device = fakeDevice();
  const match = dailyOf("flood", "2027-01-10");
  const route = routeOf(match);
  const cutOff = device.open(match, { solver: async () => solved(route, 3) });
  await cutOff.start();
  expect(playAll(cutOff, route)).toMatchObject({ par: undefined, range: { least: 3 } });
  expect(device.saves.get("result", match.id).par).toBeUndefined();

  await device.open(match, { solver: async () => solved(route) }).start();
  expect(device.saves.get("result", match.id).par).toBe(route.length);
});

test("a day's result stays whole through a restart and a reload", () => {
  const device = fakeDevice();
  const session = playDaily(device, "2027-01-10", { detour: [0, 0] });
  const { match, run } = session.snapshot();
  session.act({ type: "restart" });
  expect(device.open(match).snapshot()).toMatchObject({
    run: { moves: [] },
    result: { moves: 14, route: run.moves },
  });
});

test("a position's hint counts once, through Undo, Restart and a reload, and is still on show", async () => {
  const device = fakeDevice();
  const open = () => device.open(matchOf("flood", "111/123/212"), { solver: realSolver });
  async function hintsAfter(session, ...actions) {
    for (const action of actions) session.act(action);
    await vi.waitFor(() => expect(session.snapshot().advice?.kind).toBe("hint"));
    return session.snapshot().run.hints;
  }
  const [hint, undo, restart] = ["hint", "undo", "restart"].map((type) => ({ type }));
  const move = { type: "move", move: 2 };
  expect(await hintsAfter(open(), hint, hint)).toBe(1);
  const reloaded = open();
  await reloaded.start();
  expect([await hintsAfter(reloaded), reloaded.snapshot().run.hintStep]).toEqual([1, 2]);
  expect(await hintsAfter(reloaded, move, hint)).toBe(2);
  expect(await hintsAfter(reloaded, undo, hint)).toBe(2);
  expect(await hintsAfter(reloaded, move, restart, hint)).toBe(2);
});

test("a hint that fails costs nothing, and can be asked for again", async () => {
  const solver = vi.fn(realSolver).mockResolvedValueOnce(undefined);
  const session = fakeDevice().open(matchOf("lights", "110/101/011"), { solver });
  for (const [kind, hints] of [
    ["failed", 0],
    ["hint", 1],
  ]) {
    session.act({ type: "hint" });
    await vi.waitFor(() =>
      expect(session.snapshot()).toMatchObject({ advice: { kind }, run: { hints } }),
    );
  }
});

test.each([
  [{ least: 2, most: 4 }, undefined],
  [{ least: 3, most: 3 }, 3],
])("a first hint that needs %o makes par %s", async (needed, par) => {
  const solver = async () => ({ standing: { kind: "on-par" }, needed });
  const session = fakeDevice().open(matchOf("flood", "111/123/212"), { solver });
  session.act({ type: "hint" });
  await vi.waitFor(() => expect(session.snapshot()).toMatchObject({ range: needed, par }));
});
