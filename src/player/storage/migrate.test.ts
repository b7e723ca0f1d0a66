// The fixtures are what each release stored and showed, when it was played in a browser.

import { describe, expect, test } from "vitest";
import { fakeDevice, kst, MODES } from "../../../test/fake-storage.ts";
import backup from "../../../test/fixtures/format-1/backup.json";
import links from "../../../test/fixtures/format-1/links.json";
import pages from "../../../test/fixtures/format-1/pages.json";
import storage from "../../../test/fixtures/format-1/storage.json";
import backup2 from "../../../test/fixtures/format-2/backup.json";
import storage2 from "../../../test/fixtures/format-2/storage.json";
import backup3 from "../../../test/fixtures/format-3/backup.json";
import storage3 from "../../../test/fixtures/format-3/storage.json";
import { PUZZLES } from "../../puzzles/puzzles.ts";
import { readShare } from "../../reading/links/share.ts";
import { admit } from "../friends/friends.ts";
import { openLink } from "../play/open-link.ts";
import { unfinishedGames } from "../play/unfinished.ts";
import { exportBackup, importBackup } from "./backup.ts";
import { settingsOf } from "./saves.ts";

const puzzleAt = (address) => PUZZLES[address.startsWith("flood") ? "flood" : "lights"];

async function matchAt(address, { services }) {
  const [path, fragment] = address.split("#");
  const linked = await openLink(puzzleAt(address), `#${fragment}`, services);
  const mode = fragment === "free" ? "free" : path === "flood-it/" ? "classic" : "daily";
  return linked.value ?? MODES.find(({ id }) => id === mode).current(puzzleAt(address), services);
}

function imported(text) {
  const device = fakeDevice();
  expect(importBackup(device.saves, text)).toMatchObject({ ok: true });
  return device;
}

describe.each([
  ["storage", () => fakeDevice({ ...storage })],
  ["backup", () => imported(JSON.stringify(backup))],
  ["storage, exported again", () => imported(exportBackup(fakeDevice({ ...storage }).saves))],
])("format 1's %s", (_, deviceOf) => {
  const opened = () => Object.assign(deviceOf(), { time: kst("2026-12-22T09:00") });

  test("opens every game as it was left", async () => {
    const device = opened();
    for (const { address, board, root } of pages) {
      const { match, scene, run, status, best } = device
        .open(await matchAt(address, device))
        .snapshot();
      const score = best ? match.mode.score(best.moves, true) : "";
      expect([
        match.puzzle.toText(scene.board).split(";")[0],
        status,
        `${run.moves.length}`,
        `${score}`,
      ]).toEqual([board, root.status, root.moves, root.best]);
    }
    expect(device.troubles).toEqual([]);
  });

  test("keeps every field of every item", () => {
    const { saves } = opened();
    for (const [kind, id, value] of backup.items) expect(saves.get(kind, id)).toMatchObject(value);
    expect(settingsOf(saves).theme).toBe("dark");
  });

  test("gives a day's result its route for good, unless its run was restarted", async () => {
    const device = opened();
    device.open(await matchAt("lights-out/#date=2026-12-21", device)).act({ type: "restart" });
    const routeOf = (day) => device.openTab().get("result", `lights:${day}`).route;
    expect([routeOf("2026-12-21"), routeOf("2026-12-22")]).toEqual([
      [0, 0, 5, 8, 10, 12, 13, 18],
      undefined,
    ]);
  });

  test("lists the unfinished games whose boards it recorded", () => {
    const ids = unfinishedGames(opened().saves, MODES).map(({ id }) => id);
    expect(ids.sort()).toEqual([
      "classic",
      "flood:2026-12-22",
      "flood:c2qqyy.ytwcgm",
      "lights:rzvgv7.1c06q1j",
    ]);
  });
});

test.each(links)(
  "format 1's link to $board brings its result",
  async ({ address, board, moves }) => {
    const device = fakeDevice();
    const [path, fragment] = address.split("#");
    const share = readShare(puzzleAt(path), `#${fragment}`).value;
    const match = await matchAt(path + share.address, device);
    expect([match.puzzle.toText(match.start), admit(device.saves, match, share.results)]).toEqual([
      board,
      0,
    ]);
    expect(
      device
        .open(match)
        .snapshot()
        .friends.map(({ route }) => route.length),
    ).toEqual([moves]);
  },
);

test.each([
  ["storage", () => fakeDevice({ ...storage2 })],
  ["backup", () => imported(JSON.stringify(backup2))],
  ["storage, exported again", () => imported(exportBackup(fakeDevice({ ...storage2 }).saves))],
])("format 2's %s keeps every field of every item", (_, deviceOf) => {
  const device = deviceOf();
  expect(backup2.items).toHaveLength(Object.keys(storage2).length);
  for (const saves of [device.saves, device.openTab()]) {
    for (const [kind, id, { rung, ...value }] of backup2.items) {
      expect(saves.get(kind, id)).toMatchObject(value);
      expect(saves.get(kind, id).hintStep).toBe(rung);
    }
  }
  expect(unfinishedGames(device.saves, MODES)).toHaveLength(10);
  expect(device.troubles).toEqual([]);
});

test("a daily's standings of format 2 join their month when they next change", () => {
  const device = fakeDevice({ ...storage2 });
  const id = "lights:2026-12-28";
  const { results } = JSON.parse(storage2[`fewest:standings:${id}`]);
  const ids = device.saves.ids("standings").sort();
  device.saves.set("standings", id, device.saves.get("standings", id));
  expect(Object.keys(device.items).filter((key) => key.includes("standings:lights"))).toEqual([
    "fewest:standings:lights:2026-*",
  ]);
  expect(device.openTab().get("standings", id)).toEqual({ results });
  expect(device.openTab().ids("standings").sort()).toEqual(ids);
});

test.each([
  ["storage", () => fakeDevice({ ...storage3 })],
  ["backup", () => imported(JSON.stringify(backup3))],
  ["storage, exported again", () => imported(exportBackup(fakeDevice({ ...storage3 }).saves))],
])("format 3's %s keeps every field of every item", (_, deviceOf) => {
  const device = deviceOf();
  for (const saves of [device.saves, device.openTab()]) {
    for (const [kind, id, value] of backup3.items) expect(saves.get(kind, id)).toMatchObject(value);
  }
  expect(JSON.parse(exportBackup(device.saves)).items).toHaveLength(backup3.items.length);
  expect(device.troubles).toEqual([]);
});
