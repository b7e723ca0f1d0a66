// Two devices with two tabs each are played at random. The model lists what their players have made,
// and after every step all of it must be found in what a reload with room to spare would leave.

import fc from "fast-check";
import { expect, test, vi } from "vitest";
import {
  dailyOf,
  fakeDevice,
  MODES,
  matchOf,
  playAll,
  routeFrom,
} from "../../../test/fake-storage.ts";
import { addDays, dayAt } from "../../core/days.ts";
import { seeded } from "../../core/random.ts";
import { classicMatch } from "../../puzzles/flood/classic/mode.ts";
import { PUZZLES } from "../../puzzles/puzzles.ts";
import { writePack } from "../../reading/links/pack.ts";
import { admit, ownResults, rename } from "../friends/friends.ts";
import { friendsOn } from "../friends/standings.ts";
import { draftOf, keepDraft, replaceDraft, shelveDraft } from "../levels/draft.ts";
import { keptPacks, openPack } from "../levels/packs.ts";
import { daily } from "../modes/daily.ts";
import { dealMatch, free } from "../modes/free.ts";
import { lessonMatch } from "../modes/lesson.ts";
import { leave } from "../play/keeping.ts";
import { bringBack, bringForward, discard, unfinishedGames } from "../play/unfinished.ts";
import { exportBackup, importBackup } from "./backup.ts";

const { lights, flood } = PUZZLES;
const BOARDS = ["110/101/011", "010/111/010", "11/"].map((text) => lights.fromText(text).value);
const GIFT = writePack(lights, { title: "Gift", boards: BOARDS });

const PLACES = [
  (services) => daily.current(lights, services),
  (services) => daily.current(lights, services),
  ({ now }) => dailyOf("lights", addDays(dayAt(now()), -1)),
  (services) => free.current(lights, services),
  () => classicMatch,
  () => matchOf("flood", "0120/1201/2012"),
  () => lessonMatch(flood, { id: "region", board: flood.fromText("012/120/201").value }),
  async (services) => (await openPack(lights, GIFT, services)).value[0],
];

const begins = (list, start) => start.every((item, index) => item === list[index]);
const pick = (list, choice) => list[choice % list.length];
const textsOf = (boards) => boards.map(lights.toText);

/** Games and drafts are lists, each owed until the player has gone on from it or given it up. */
function newDevice() {
  const made = { games: [], givenUp: [], days: [], bests: [], packs: [], friends: [], selves: [] };
  const device = Object.assign(fakeDevice(), { made });
  device.tabs = [0, 1].map(() => loadTab(device, { storage: {}, match: classicMatch }));
  return device;
}

function loadTab(device, tab) {
  tab.saves = device.openTab(tab.storage);
  tab.services = { ...device.services, saves: tab.saves };
  tab.session = device.open(tab.match, tab.services);
  return tab;
}

function noteGame({ made, time }, { match, run, status }) {
  if (status === "playing" && run.moves.length)
    made.games.push({ id: match.id, moves: run.moves, time });
  if (status !== "won") return;
  made.bests.push({ id: match.mode.bestId(match), moves: run.moves.length });
  made.givenUp.push({ id: match.id, moves: run.moves, time });
  if (match.day) made.days.push(match.id);
}

const giveUp = ({ made, time }, { match, run }) =>
  made.givenUp.push({ id: match.id, moves: run.moves, time });

/** The tab has had no storage event, so what it shows may be stale. */
const acting = (act) => (turn) => {
  const { device, tab } = turn;
  const before = device.open(tab.match, tab.services).snapshot();
  act(tab.session, before.scene, turn);
  tab.session.reload();
  const after = tab.session.snapshot();
  if (after.run.moves.length === before.run.moves.length) return;
  giveUp(device, before);
  noteGame(device, after);
};

const onUnfinished = (act) => (turn) => {
  const game = pick(unfinishedGames(turn.tab.saves, MODES), turn.choice);
  if (game) act(turn.tab.saves, game, turn);
};

const STEPS = {
  async open({ device, tab, choice }) {
    tab.match = await pick(PLACES, choice)(tab.services);
    loadTab(device, tab);
  },
  move: acting((session, { legal }, { choice }) =>
    playAll(session, [pick(legal.slice(0, 3), choice)]),
  ),
  win: acting((session, { board }) => playAll(session, routeFrom(board))),
  undo: acting((session) => session.act({ type: "undo" })),
  restart: acting((session) => session.act({ type: "restart" })),
  async newBoard({ device, tab }) {
    const { left } = device.open(tab.match, tab.services).snapshot().run;
    if (left) device.made.games.push({ id: tab.match.id, moves: left, time: device.time });
    leave(tab.saves, tab.match, device.time);
    tab.match = await dealMatch(tab.saves, lights);
    loadTab(device, tab);
  },
  reload: ({ device, tab }) => loadTab(device, tab),
  midnight({ device, other }) {
    for (const each of [device, other]) each.time += 86_400_000;
  },
  pick: onUnfinished(bringForward),
  discard: onUnfinished((saves, game, { device, tab }) => {
    discard(saves, game);
    giveUp(device, game);
    tab.discarded = game;
  }),
  bringBack({ device, tab }) {
    if (!tab.discarded) return;
    bringBack(tab.saves, tab.discarded, device.time);
    noteGame(device, tab.discarded);
    tab.discarded = undefined;
  },
  export({ device }) {
    device.backup = { text: exportBackup(settled(device)), made: structuredClone(device.made) };
  },
  import({ device, other, tab, choice }) {
    const from = pick([device, other, other], choice);
    if (!from.backup || choice % 2) STEPS.export({ device: from });
    const { error } = importBackup(tab.saves, from.backup.text);
    expect(device.isFull ? [undefined, "not-saved"] : [undefined]).toContain(error);
    for (const [kind, list] of Object.entries(from.backup.made)) {
      device.made[kind] = [...new Set([...device.made[kind], ...list])];
    }
  },
  addBoard({ device, tab, choice }) {
    const boards = [...draftOf(tab.saves, lights).boards, pick(BOARDS, choice)];
    keepDraft(tab.services, lights, { title: "", boards });
    device.made.packs.push(textsOf(boards));
  },
  sharePack: ({ tab }) => shelveDraft(tab.services, lights),
  newPack: ({ tab }) => replaceDraft(tab.services, lights, { title: "New", boards: [] }),
  friend({ device, tab: { saves, match }, choice }) {
    const [player, route] = [choice % 5, routeFrom(match.start)];
    const result = { player, name: `P${choice}`, renames: choice, route, hints: 0, restarts: 0 };
    admit(saves, match, [result], dayAt(device.time));
    device.made.friends.push({ id: match.id, player });
  },
  rename: ({ tab, choice }) => rename(tab.saves, `Me ${choice}`),
  shareToSelf({ device, other, tab }) {
    const results = ownResults(tab.saves, tab.session.snapshot());
    admit(other.tabs[0].saves, tab.match, results, dayAt(other.time));
    device.made.selves.push(...results.map(({ player }) => player));
  },
  fill({ device }) {
    device.isFull = true;
  },
  free({ device }) {
    device.isFull = false;
  },
  retry: ({ tab }) => tab.saves.retry(),
};

/** A copy of a device, once it has room and each of its tabs has been reloaded. */
function settled({ items, tabs }) {
  const copy = fakeDevice({ ...items });
  for (const { storage } of tabs) copy.openTab({ ...storage }).retry();
  return copy.saves;
}

function lostOn(device) {
  const { games, givenUp, days, bests, packs, friends, selves } = device.made;
  const saves = settled(device);
  const unfinished = unfinishedGames(saves, MODES);
  const isKept = ({ id, moves, time }) =>
    unfinished.some(({ match, run }) => match.id === id && begins(run.moves, moves)) ||
    givenUp.some((end) => end.id === id && end.time > time && begins(end.moves, moves));
  const shelf = keptPacks(saves, lights).map((levels) => levels.map(({ start }) => start));
  const kept = [draftOf(saves, lights).boards, ...shelf].map(textsOf);
  const playersOn = (id) => friendsOn(saves, id).map(({ player }) => player);
  return [
    ...games.filter((game) => !isKept(game)),
    ...days.filter((id) => !saves.get("result", id)?.route),
    ...bests.filter(({ id, moves }) => !(saves.get("best", id)?.moves <= moves)),
    ...packs.filter((boards) => !kept.some((pack) => begins(pack, boards))),
    ...friends.filter(({ id, player }) => !playersOn(id).includes(player)),
    ...saves
      .ids("standings")
      .flatMap(playersOn)
      .filter((player) => selves.includes(player)),
    ...device.troubles.filter((trouble) => trouble !== "not-saving"),
  ];
}

test("no mix of tabs, midnights, packs, imports, friends and full storage loses anything", async () => {
  const names = [
    ...Object.keys(STEPS),
    "open",
    "move",
    "move",
    "move",
    "move",
    "import",
    "addBoard",
  ];
  const step = fc.tuple(fc.constantFrom(...names), fc.nat(1), fc.nat(1), fc.nat(999));
  const property = fc.asyncProperty(
    fc.array(step, { maxLength: 90, size: "max" }),
    async (steps) => {
      const random = seeded("deals");
      vi.spyOn(Math, "random").mockImplementation(() => random(2 ** 30) / 2 ** 30);
      const devices = [newDevice(), newDevice()];
      for (const [name, which, tab, choice] of steps) {
        const [device, other] = [devices[which], devices[1 - which]];
        for (const each of devices) each.time += 1;
        await STEPS[name]({ device, other, tab: device.tabs[tab], choice });
        expect(lostOn(device)).toEqual([]);
      }
    },
  );
  await fc.assert(property, { numRuns: 150 });
}, 120_000);
