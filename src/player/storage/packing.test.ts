import fc from "fast-check";
import { expect, test } from "vitest";
import { fakeDevice } from "../../../test/fake-storage.ts";
import { addDays, dayStart, weekday } from "../../core/days.ts";
import { range } from "../../core/grid.ts";
import { seeded } from "../../core/random.ts";
import { boardId } from "../play/match.ts";

const anyCount = fc.oneof(fc.nat(3), fc.maxSafeNat());
const counts = { hints: anyCount, restarts: anyCount, route: fc.array(anyCount) };

test("any result, best and standings come back as they were stored", () => {
  const friend = fc.record(
    {
      ...counts,
      player: fc.nat(3),
      name: fc.string({ unit: "binary" }),
      renames: fc.nat(2),
      counted: fc.boolean(),
    },
    { requiredKeys: ["player", "name", "renames", ...Object.keys(counts)] },
  );
  const standings = fc.record({ results: fc.array(friend) });
  const best = fc.record({ ...counts, moves: anyCount }, { requiredKeys: ["moves"] });
  const result = fc.record(
    { ...counts, moves: fc.constant(9), par: fc.nat(9), counted: fc.boolean(), at: anyCount },
    { requiredKeys: ["moves", "counted", "at"] },
  );
  const id = fc.constantFrom(
    "classic",
    "flood:2027-01-09",
    "flood:2027-01-10",
    "flood:2027-02-10",
    "flood:level-1",
    "flood:level-11",
  );
  const item = fc.oneof(
    ...Object.entries({ standings, best, result }).map(([kind, value]) =>
      fc.tuple(fc.constant(kind), id, value),
    ),
  );
  fc.assert(
    fc.property(fc.array(item), (items) => {
      const device = fakeDevice();
      for (const each of items) device.saves.set(...each);
      for (const [kind, name, value] of new Map(
        items.map((i) => [`${i[0]}:${i[1]}`, i]),
      ).values()) {
        expect(device.openTab().get(kind, name)).toEqual(value);
        expect(device.saves.ids(kind)).toContain(name);
      }
    }),
  );
});

test("a damaged result is kept aside, and the rest of its month stays", () => {
  const { saves, items, troubles } = fakeDevice();
  const result = { moves: 2, route: [1, 0], counted: true, at: 5 };
  for (const day of ["09", "10"]) saves.set("result", `flood:2027-01-${day}`, result);
  const key = "fewest:result:flood:2027-01-*";
  items[key] = items[key].replace(/09./, "09가");
  expect(saves.get("result", "flood:2027-01-09")).toBeUndefined();
  expect(saves.get("result", "flood:2027-01-10")).toEqual(result);
  expect(saves.ids("result")).toEqual(["flood:2027-01-10"]);
  expect(troubles).toEqual(["kept-aside"]);
});

test("ten years of four dailies with twenty friends fit in 5 MB, with all else that the player stores", () => {
  const { saves, items } = fakeDevice();
  const random = seeded("ten years");
  const friends = range(20).map(() => ({
    player: random(2 ** 24),
    name: "김민지 Minji",
    renames: 1,
  }));
  for (const { player, ...name } of friends) saves.set("friend", `${player}`, name);
  // The pars of Monday and Sunday, and the number of different moves.
  const GAMES = {
    flood: [12, 24, 6],
    lights: [6, 12, 25],
    quilt: [3, 5, 36 * 400],
    duel: [12, 12, 6],
  };

  function play(game, id, bestId, day) {
    const [monday, sunday, choices] = GAMES[game];
    const par = monday + Math.round(((sunday - monday) * weekday(day)) / 6);
    const playOnce = () => {
      const route = range(par + random(7)).map(() => random(choices));
      return { route, hints: random(3), restarts: random(2) };
    };
    const own = playOnce();
    const finish = { ...own, moves: own.route.length };
    saves.set("best", bestId, finish);
    if (id) {
      const results = friends.map((friend) => ({ ...friend, ...playOnce(), counted: true }));
      saves.set("standings", id, { results });
    }
    return { ...finish, par, counted: true, at: dayStart(day) };
  }

  /** Chromium and Firefox count characters. Safari counts two bytes for each, in a text with any past Latin-1. */
  function size() {
    const texts = Object.entries(items).flat();
    const wide = texts.filter((text) => /[^ -ÿ]/.test(text));
    const characters = texts.join("").length;
    return { characters, bytes: characters + wide.join("").length };
  }

  for (const game of Object.keys(GAMES)) {
    for (const index of range(144)) {
      const [day, level] = [addDays("2027-01-01", index), `${game}:level-${index}`];
      const { route, at } = play(game, level, level, day);
      if (index < 10) saves.set("pack", `${game}:p${index}`, { code: "x".repeat(2000), at });
      const run = {
        moves: route,
        hints: 0,
        restarts: 0,
        mistakes: 0,
        passed: false,
        began: day,
        at,
      };
      if (index < 63) saves.set("run", level, { ...run, board: "0".repeat(210), isIdle: true });
    }
  }
  const once = size();

  // No year takes more room than the first, which also makes the keys that the years share.
  for (const index of range(366)) {
    const day = addDays("2028-01-01", index);
    for (const game of Object.keys(GAMES)) {
      const daily = `${game}:${day}`;
      saves.set("result", daily, play(game, daily, boardId(game, day), day));
      if (index % 2) play(game, undefined, boardId(game, `a free board of ${day}`), day);
    }
  }
  const inTenYears = (unit) => once[unit] + 10 * (size()[unit] - once[unit]);
  expect(inTenYears("characters")).toBeLessThan(3_000_000);
  expect(inTenYears("bytes")).toBeLessThan(5 * 2 ** 20);
  expect(saves.get("standings", "lights:2028-01-01").results).toHaveLength(20);
}, 60_000);
