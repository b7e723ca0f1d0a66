import { expect, test } from "vitest";
import {
  fakeDevice,
  MODES,
  matchOf,
  playAll,
  realSolver,
  routeFrom,
} from "../../../test/fake-storage.ts";
import { range } from "../../core/grid.ts";
import { PUZZLES } from "../../puzzles/puzzles.ts";
import { campaignLevels } from "../modes/level.ts";
import { KEPT_RUNS } from "../play/keeping.ts";
import { unfinishedGames } from "../play/unfinished.ts";
import { exportBackup, importBackup } from "../storage/backup.ts";
import { clearIfWon, levelToPlay, progressOn } from "./progress.ts";

const levels = campaignLevels(PUZZLES.lights, await PUZZLES.lights.loadLevels());

/** Each wasted press is made twice, so that it cancels. */
function win(device, number, wasted = 0, session = device.open(levels[number - 1])) {
  device.time += 1;
  playAll(session, [...Array(wasted * 2).fill(1), ...routeFrom(levels[number - 1].start)]);
}
const next = (device, among = levels) => levelToPlay(device.saves, among)?.number;
const progress = (device, count) =>
  levels.slice(0, count).map((level) => progressOn(device.saves, level));

test("the level to play is the next one, and one that was passed over waits for the end", () => {
  const [device, four] = [fakeDevice(), levels.slice(0, 4)];
  expect(next(device, four)).toBe(1);
  win(device, 1, 1);
  device.time += 1;
  playAll(device.open(levels[1]), [1]);
  expect(next(device, four)).toBe(2);
  win(device, 3);
  expect(next(device, four)).toBe(4);
  win(device, 4);
  expect(next(device, four)).toBe(2);
  playAll(device.open(levels[1]), [1]);
  win(device, 2);
  expect(next(device, four)).toBe(2);
  for (const number of [1, 2]) {
    device.open(levels[number - 1]).act({ type: "restart" });
    win(device, number);
  }
  expect(next(device, four)).toBeUndefined();
});

test("a replay starts on a fresh board, keeps its stars, and does not move the place on the map", () => {
  const device = fakeDevice();
  win(device, 1, 1);
  win(device, 20);
  device.time += 1;
  clearIfWon(device.saves, levels[0], device.time);
  expect(device.open(levels[0]).snapshot()).toMatchObject({
    status: "playing",
    run: { moves: [] },
  });
  expect([next(device), progress(device, 1)[0].stars]).toEqual([21, 2]);
  win(device, 1);
  expect(next(device)).toBe(21);
  win(device, 2);
  expect(next(device)).toBe(3);
});

test("an import keeps the better finish of each level, and says whether it took hints", async () => {
  const [phone, laptop] = [fakeDevice(), fakeDevice()];
  const hinted = phone.open(levels[0], { solver: realSolver });
  hinted.act({ type: "hint" });
  await expect.poll(() => hinted.snapshot().run.hints).toBe(1);
  win(phone, 1, 0, hinted);
  win(phone, 2, 2);
  win(laptop, 1, 1);
  win(laptop, 2, 1);
  win(laptop, 3, 2);
  playAll(phone.open(levels[4]), [0]);
  importBackup(laptop.saves, exportBackup(phone.saves));
  expect(progress(laptop, 4)).toEqual([
    { stars: 3, isHinted: true },
    { stars: 2, isHinted: false },
    { stars: 1, isHinted: false },
    { stars: 0, isHinted: false },
  ]);
  expect(unfinishedGames(laptop.saves, MODES).map(({ match }) => match.number)).toEqual([5]);
});

test("stars, and the place on the map, outlive the pruning of their runs", () => {
  const device = fakeDevice();
  win(device, 1);
  win(device, 3);
  for (const index of range(KEPT_RUNS + 1)) {
    device.time += 1;
    const [row, rest] = [index % 50, Math.floor(index / 50)];
    const dark = `/${"0".repeat(row + 2)}`.repeat(rest);
    playAll(device.open(matchOf("lights", `11${"0".repeat(row)}${dark};press=011`)), [0]);
  }
  expect(device.saves.get("run", levels[2].id)).toBeUndefined();
  expect(progress(device, 3).map(({ stars }) => stars)).toEqual([3, 0, 3]);
  expect(next(device)).toBe(4);
});
