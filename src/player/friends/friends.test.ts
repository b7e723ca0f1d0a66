import fc from "fast-check";
import { expect, test } from "vitest";
import { fakeDevice, matchOf, playAll } from "../../../test/fake-storage.ts";
import { finish } from "../../core/search.ts";
import { search } from "../../puzzles/engines.ts";
import { classicMatch } from "../../puzzles/flood/classic/mode.ts";
import { MAX_RESULTS, readShare, writeShare } from "../../reading/links/share.ts";
import { dailyMatch } from "../modes/daily.ts";
import { exportBackup, importBackup } from "../storage/backup.ts";
import { admit, allResults, ownResults, rename, setRemoved } from "./friends.ts";
import { friendsOn } from "./standings.ts";
import { weekAmongFriends, weekUpTo } from "./week.ts";

const match = matchOf("lights", "110/101/011");
const TODAY = "2027-01-10";
const ROUTES = [
  [0, 8],
  [8, 0],
  [4, 0, 8, 4],
  [1, 1, 2, 2, 0, 8],
];
const friendWith = (fields) => ({
  player: 1,
  name: "",
  renames: 0,
  hints: 0,
  restarts: 0,
  ...fields,
});
const anyFriend = fc.record({
  player: fc.nat(MAX_RESULTS + 20),
  name: fc.constantFrom("", "Ada", "민지"),
  renames: fc.nat(2),
  route: fc.constantFrom(...ROUTES),
  hints: fc.nat(1),
  restarts: fc.nat(1),
  counted: fc.boolean(),
});

const tableOn = (device) => device.open(match).snapshot().friends;
const linkFrom = (device) =>
  writeShare("", allResults(device.saves, device.open(match).snapshot()));
const follow = (device, link) =>
  admit(device.saves, match, readShare(match.puzzle, link).value.results, TODAY);

test("links in any order, with any repeats, give the same table", () => {
  const links = fc.array(
    fc.array(anyFriend, { maxLength: 40, size: "max" }).map((results) => writeShare("", results)),
    { minLength: 1, maxLength: 5 },
  );
  const orders = links.chain((all) =>
    fc.tuple(
      fc.constant(all),
      fc.shuffledSubarray([...all, ...all], { minLength: 2 * all.length }),
    ),
  );
  fc.assert(
    fc.property(orders, (both) => {
      const [one, other] = both.map((order) => {
        const device = fakeDevice();
        for (const link of order) follow(device, link);
        return tableOn(device);
      });
      expect(one).toEqual(other);
      expect(new Set(one.map(({ player }) => player)).size).toBe(one.length);
      const lengths = one.map(({ route }) => route.length);
      expect(lengths).toEqual(lengths.toSorted((a, b) => a - b));
    }),
    { numRuns: 60 },
  );
});

test("when a group passes links along, the last one alone shows everyone", () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...ROUTES), { minLength: 1, maxLength: 8 }), (routes) => {
      let link = writeShare("");
      for (const [player, route] of routes.entries()) {
        const device = fakeDevice();
        device.saves.set("player", "self", { player, name: `P${player}`, renames: 0, removed: [] });
        follow(device, link);
        playAll(device.open(match), route);
        link = linkFrom(device);
      }
      const last = fakeDevice();
      follow(last, link);
      const heard = Object.fromEntries(tableOn(last).map(({ name, route }) => [name, route]));
      expect(heard).toEqual(
        Object.fromEntries(routes.map((route, player) => [`P${player}`, route])),
      );
    }),
  );
});

test("a new name or a better finish replaces a row, and one's own link adds none", () => {
  const [ada, friend] = [fakeDevice(), fakeDevice()];
  const session = ada.open(match);
  playAll(session, ROUTES[2]);
  const links = [linkFrom(ada)];
  rename(ada.saves, "Ada");
  links.push(linkFrom(ada));
  for (const link of links.toReversed()) for (const device of [ada, friend]) follow(device, link);
  expect([tableOn(ada), tableOn(friend)]).toMatchObject([[], [{ name: "Ada", route: ROUTES[2] }]]);
  session.act({ type: "restart" });
  playAll(session, ROUTES[0]);
  follow(friend, linkFrom(ada));
  expect(tableOn(friend)).toMatchObject([{ name: "Ada", route: ROUTES[0] }]);
});

test("a result whose moves do not win, by its mode's terms, is left out", () => {
  const { saves } = fakeDevice();
  const leftOut = (on, ...routes) =>
    admit(
      saves,
      on,
      routes.map((route) => friendWith({ route })),
    );
  expect(leftOut(match, [0], [0, 8, 4, 4], [99], [], [0, 8])).toBe(4);
  expect(leftOut(classicMatch, [2, 1, 0, 2, 3, 1, 0, 2, 3], [1, 0, 2, 3, 1, 0, 2, 3])).toBe(1);
});

test("a removed friend stays out of tables, links and a restored backup's tables", () => {
  const [device, restored] = [fakeDevice(), fakeDevice()];
  const link = writeShare(
    "",
    [1, 2].map((player) => friendWith({ player, route: ROUTES[0] })),
  );
  follow(device, link);
  setRemoved(device.saves, () => [1]);
  follow(device, link);
  importBackup(restored.saves, exportBackup(device.saves));
  const sent = readShare(match.puzzle, linkFrom(device)).value.results;
  for (const table of [tableOn(device), tableOn(restored), sent])
    expect(table).toMatchObject([{ player: 2 }]);
});

test("the week has a row for each player, under their latest name, and counts shared days' wins", () => {
  const { saves } = fakeDevice();
  const friend = (player, name, renames, moves) =>
    friendWith({ player, name, renames, route: Array(moves).fill(0) });
  const days = weekUpTo("2027-01-10").slice(-3);
  const tables = [
    [friend(1, "Ada L", 1, 7)],
    [friend(1, "Ada", 0, 8), friend(2, "Bo", 0, 9)],
    [friend(2, "Bo", 0, 6)],
  ];
  expect(weekAmongFriends(saves, "lights", days)).toEqual([]);
  for (const [index, results] of tables.entries())
    saves.set("standings", `lights:${days[index]}`, { results });
  saves.set("result", `lights:${days[0]}`, { moves: 7, counted: true, at: 0 });
  const rows = weekAmongFriends(saves, "lights", days);
  expect(rows.map(({ name, days, wins }) => [name, days.map((day) => day?.moves), wins])).toEqual([
    ["Ada L", [7, 8, undefined], 2],
    [undefined, [7, undefined, undefined], 1],
    ["Bo", [undefined, 9, 6], 0],
  ]);
});

test("Share sends the player's own result alone", () => {
  const device = fakeDevice();
  follow(device, writeShare("", [friendWith({ name: "Bo", route: ROUTES[0] })]));
  rename(device.saves, "Ada");
  const session = device.open(match);
  playAll(session, ROUTES[2]);
  const names = (results) => results(device.saves, session.snapshot()).map(({ name }) => name);
  expect([names(ownResults), names(allResults)]).toEqual([["Ada"], ["Ada", "Bo"]]);
});

const daily = dailyMatch(match.puzzle, TODAY);
const { moves: shortest } = finish(search(daily.start));
const longer = [0, 0, ...shortest];
const weekOf = (saves) =>
  weekAmongFriends(saves, "lights", [TODAY]).map(({ name, days, wins }) => [
    name,
    days[0]?.moves,
    wins,
  ]);

test("practice scores nothing in the week, for this player or a friend, and displaces nothing", () => {
  const [device, late] = [fakeDevice(), fakeDevice()];
  const practice = { moves: 12, route: shortest, counted: false, at: 0 };
  for (const { saves } of [device, late]) saves.set("result", daily.id, practice);
  const link = writeShare("", ownResults(late.saves, late.open(daily).snapshot()));
  const [sent] = readShare(match.puzzle, link).value.results;
  const inTime = [1, 2].map((player) =>
    friendWith({ player, name: `P${player}`, route: longer, counted: true }),
  );
  admit(device.saves, daily, [sent, ...inTime, { ...sent, player: 2 }], TODAY);
  expect(friendsOn(device.saves, daily.id).map(({ route }) => route.length)).toEqual([12, 14, 14]);
  expect(weekOf(device.saves)).toEqual([
    ["P1", 14, 1],
    ["P2", 14, 1],
    [undefined, undefined, 0],
  ]);
});

test("an older link's result joins the table on any day, and the week only on its own", () => {
  const { saves } = fakeDevice();
  const [ada, bo] = ["Ada", "Bo"].map((name, player) =>
    friendWith({ player, name, route: longer }),
  );
  admit(saves, daily, [ada], TODAY);
  admit(saves, daily, [ada, bo], "2027-01-11");
  expect(friendsOn(saves, daily.id)).toMatchObject([ada, bo]);
  expect(weekOf(saves).map(([name]) => name)).toEqual([undefined, "Ada"]);
});

test("a rename shows in every table, from a link, from older tables and from a backup", () => {
  const [device, other] = [fakeDevice(), fakeDevice()];
  const named = (name, renames) => friendWith({ name, renames, route: ROUTES[0] });
  const nameOn = ({ saves }) => friendsOn(saves, "old").map(({ name }) => name);
  device.saves.set("standings", "old", { results: [named("A", 1)] });
  device.saves.set("standings", "newer", { results: [named("Ad", 2)] });
  follow(device, writeShare(""));
  expect(nameOn(device)).toEqual(["Ad"]);
  follow(other, writeShare("", [named("Ada L", 5)]));
  for (const link of [named("Ada", 3), named("A", 1)]) follow(device, writeShare("", [link]));
  expect(nameOn(device)).toEqual(["Ada"]);
  importBackup(device.saves, exportBackup(other.saves));
  expect(nameOn(device)).toEqual(["Ada L"]);
});
