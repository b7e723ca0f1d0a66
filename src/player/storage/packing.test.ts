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
  const id = fc.constantFrom("classic", "flood:2027-01-09", "flood:2027-01-10", "flood:2027-02-10");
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
      expect(Object.values(device.items).join("")).toMatch(/^[ -~]*$/);
    }),
  );
});

test("ten years with twenty friends fit in 5 MB, with all else that the player stores", () => {
  const { saves, items } = fakeDevice();
  const random = seeded("ten years");
  const friends = range(20).map(() => ({
    player: random(2 ** 24),
    name: "김민지 Minji",
    renames: 1,
  }));
  for (const { player, ...name } of friends) saves.set("friend", `${player}`, name);
  // The pars of Monday and Sunday, and the number of different moves.
  const GAMES = { flood: [12, 24, 6], lights: [6, 12, 25] };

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

  for (const [index, day] of range(3653)
    .map((index) => addDays("2027-01-01", index))
    .entries()) {
    for (const game of Object.keys(GAMES)) {
      const [daily, level] = [`${game}:${day}`, `${game}:level-${index}`];
      const { route, at, ...result } = play(game, daily, boardId(game, day), day);
      saves.set("result", daily, { ...result, route, at });
      play(game, undefined, boardId(game, `a free board of ${day}`), day);
      if (index < 144) play(game, level, level, day);
      if (index < 20) saves.set("pack", `${game}:p${index}`, { code: "x".repeat(2000), at });
      const run = {
        moves: route,
        hints: 0,
        restarts: 0,
        mistakes: 0,
        passed: false,
        began: day,
        at,
      };
      if (index < 125) saves.set("run", daily, { ...run, board: "0".repeat(210), isIdle: true });
    }
  }
  const size = Object.entries(items).flat().join("").length;
  expect(size).toBeLessThan(5_000_000);
  expect(saves.get("standings", "lights:2027-01-01").results).toHaveLength(20);
}, 60_000);
