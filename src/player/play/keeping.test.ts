import { expect, test } from "vitest";
import {
  dailyOf,
  fakeDevice,
  MODES,
  matchOf,
  playAll,
  routeFrom,
} from "../../../test/fake-storage.ts";
import { PUZZLES } from "../../puzzles/puzzles.ts";
import { dealMatch, free } from "../modes/free.ts";
import { exportBackup, importBackup } from "../storage/backup.ts";
import { KEPT_RUNS, leave } from "./keeping.ts";
import { bringBack, bringForward, discard, unfinishedGames } from "./unfinished.ts";

const { lights } = PUZZLES;
const freePlay = async (device) => device.open(await free.current(lights, device.services));
const win = (session) => playAll(session, routeFrom(session.snapshot().scene.board));
const carry = (from, to) => importBackup(to.saves, exportBackup(from.saves));
const listed = (device) => unfinishedGames(device.saves, MODES).map(({ run }) => run.moves);

test("an imported free game is resumed on a device that had only opened Free play", async () => {
  const [phone, laptop] = [fakeDevice(), fakeDevice()];
  const { match } = playAll(await freePlay(phone), [3, 4]);
  await freePlay(laptop);
  carry(phone, laptop);
  expect((await freePlay(laptop)).snapshot()).toMatchObject({
    match: { id: match.id },
    run: { moves: [3, 4] },
  });
});

test("an untouched board never displaces a free game, and a played one leaves it on the list", async () => {
  const device = fakeDevice();
  playAll(await freePlay(device), [3, 4]);
  await dealMatch(device.saves, lights);
  const fresh = await dealMatch(device.saves, lights);
  expect((await freePlay(device)).snapshot().run.moves).toEqual([3, 4]);
  device.time += 1;
  playAll(device.open(fresh), [7]);
  expect((await freePlay(device)).snapshot().run.moves).toEqual([7]);
  expect(listed(device)).toEqual([[7], [3, 4]]);
});

test("Free play resumes the game that was played last, whichever was dealt last", async () => {
  const device = fakeDevice();
  const first = await freePlay(device);
  playAll(first, [3]);
  device.time += 1;
  playAll(device.open(await dealMatch(device.saves, lights)), [7]);
  device.time += 1;
  playAll(first, [4]);
  device.time += 1;
  playAll(device.open(dailyOf("lights", "2027-01-10")), [1]);
  expect((await freePlay(device)).snapshot().run.moves).toEqual([3, 4]);
});

test("Free play never opens on a solved board", async () => {
  const device = fakeDevice();
  win(await freePlay(device));
  expect((await freePlay(device)).snapshot()).toMatchObject({
    status: "playing",
    run: { moves: [] },
  });
});

test("two games on one board both outlive an import, and either can be played on", () => {
  const [phone, laptop] = [fakeDevice(), fakeDevice()];
  const match = dailyOf("lights", "2027-01-10");
  playAll(phone.open(match), [1, 2]);
  playAll(laptop.open(match), [5]);
  carry(phone, laptop);
  carry(phone, laptop);
  bringForward(
    laptop.saves,
    unfinishedGames(laptop.saves, MODES).find(({ id }) => id !== match.id),
  );
  expect(laptop.open(match).snapshot().run.moves).toEqual([1, 2]);
  expect(listed(laptop).sort()).toEqual([[1, 2], [5]]);
});

test("finished games are pruned, oldest first; games under way, results and bests are not", async () => {
  const device = fakeDevice();
  playAll(device.open(matchOf("lights", "110/101/011")), [4]);
  win(device.open(dailyOf("lights", "2027-01-10")));
  const first = win(device.open(matchOf("lights", "010/111/010")));
  const standings = {
    results: [{ player: 1, name: "Bo", renames: 0, route: [4], hints: 0, restarts: 0 }],
  };
  device.saves.set("standings", first.match.id, standings);
  let last = null;
  for (let game = 0; game < KEPT_RUNS + 30; game++) {
    device.time += 1;
    last = win(device.open(await dealMatch(device.saves, lights, { side: 6, level: 0 })));
  }
  expect(device.saves.ids("run")).toHaveLength(KEPT_RUNS + 1);
  expect(device.open(first.match).snapshot()).toMatchObject({
    status: "playing",
    best: { moves: 1 },
    friends: standings.results,
  });
  expect(device.open(last.match).snapshot().status).toBe("won");
  expect(listed(device)).toEqual([[4]]);
  expect(device.open(dailyOf("lights", "2027-01-10")).snapshot()).toMatchObject({
    result: { moves: 12 },
    best: { moves: 12 },
  });
});

test("a free game that is restarted and then left for a new board is still in hand", async () => {
  const device = fakeDevice();
  const session = await freePlay(device);
  const { match } = playAll(session, [3, 4]);
  session.act({ type: "restart" });
  leave(device.saves, match, device.time);
  await dealMatch(device.saves, lights);
  expect((await freePlay(device)).snapshot().run.moves).toEqual([3, 4]);
});

test("a discard that is taken back spares what another tab has played since", () => {
  const device = fakeDevice();
  const match = dailyOf("lights", "2027-01-10");
  playAll(device.open(match), [1, 2]);
  const [game] = unfinishedGames(device.saves, MODES);
  discard(device.saves, game);
  playAll(device.open(match), [5]);
  bringBack(device.saves, game, device.time);
  expect(listed(device).sort()).toEqual([[1, 2], [5]]);
});
