// What the fuzzer feeds. A target makes a damaged input, and throws if the code takes it badly.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { range } from "../../src/core/grid.ts";
import { hash, type Random } from "../../src/core/random.ts";
import { checkBoard } from "../../src/library/check.ts";
import { unfinishedGames } from "../../src/player/play/unfinished.ts";
import { resultsOf, statsOf } from "../../src/player/record.ts";
import { exportBackup, importBackup } from "../../src/player/storage/backup.ts";
import type { Board } from "../../src/puzzles/board.ts";
import { fromText, toText } from "../../src/puzzles/board-text.ts";
import { PRESETS } from "../../src/puzzles/lights/presets.ts";
import { describe } from "../../src/puzzles/messages.ts";
import { GAME_IDS, PUZZLES, toObject } from "../../src/puzzles/puzzles.ts";
import { readBoards, readLink, toTathamId } from "../../src/puzzles/readers.ts";
import { fixed, sealed } from "../../src/reading/links/bits.ts";
import { packCodeIn, readPack, writePack } from "../../src/reading/links/pack.ts";
import { readShare, writeShare } from "../../src/reading/links/share.ts";
import { fakeDevice, MODES } from "../fake-storage.ts";
import { writeBoards } from "../written-boards.ts";
import { mutateText, mutateValue, pick } from "./mutate.ts";

interface Target {
  make(random: Random): string;
  /** Gives whether the input was accepted. */
  take(input: string): boolean;
}

const fixture = (name: string) =>
  JSON.parse(readFileSync(`test/fixtures/format-1/${name}.json`, "utf8"));

const TEXTS = [...Object.values(PRESETS), "0110/1001", "01_/122;start=2,2"];
const BOARDS = TEXTS.flatMap((text) =>
  GAME_IDS.map((game) => fromText(game, text)).flatMap((read): Board[] =>
    read.ok ? [read.value] : [],
  ),
);
const EXACT = [
  ...TEXTS,
  ...BOARDS.flatMap((board) => toTathamId(board, 9) ?? []),
  "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :5:Flood\nCPARAMS :3:2x2\nDESC    :6:0110,2\nMOVE    :2:M1\n",
];
const ADDRESSES = ["#date=2027-01-10", ...TEXTS.map((text) => `#board=${text}`)];
const FRIEND = { player: 7, name: "민지", renames: 1, route: [1, 0, 2], hints: 0, restarts: 2 };
const OLD_LINKS: string[] = fixture("links").map(({ address }: { address: string }) =>
  address.slice(address.indexOf("#")),
);

const device = fakeDevice();
importBackup(device.saves, JSON.stringify(fixture("backup")));
const BACKUPS = [fixture("backup"), JSON.parse(exportBackup(device.saves))];

function expectSound(board: Board): void {
  checkBoard(toObject(board));
  assert.ok(fromText(board.game, toText(board)).ok, "the board has no text that reads back");
}

function takeBoards(input: string): boolean {
  const reads = GAME_IDS.map((game) => readBoards(game, input));
  for (const read of reads) {
    const messages = read.ok ? read.value.flatMap(({ notes }) => notes) : [read.error];
    for (const message of messages) assert.match(describe(message), /\.$/);
    assert.ok(!read.ok || read.value.length > 0, "no board and no refusal");
    for (const { board } of read.ok ? read.value : []) expectSound(board);
  }
  return reads.some(({ ok }) => ok);
}

/** A checksum would stop most damage at the door, so half of it is done before the sealing. */
function makeLink(random: Random): string {
  const address = pick(random, ADDRESSES);
  const payload = Buffer.from(mutateText(random, `${address.slice(7)}|1,0,2|2027-01-10`)).toString(
    "base64url",
  );
  return pick(random, [
    () => mutateText(random, pick(random, [address, writeShare(address, [FRIEND]), ...OLD_LINKS])),
    () => mutateText(random, address),
    () => writeShare(mutateText(random, address).slice(0, 200), [FRIEND]),
    () => `#share=1.${hash(payload).toString(36)}.${payload}`,
  ])();
}

function takeLink(fragment: string): boolean {
  for (const game of GAME_IDS) {
    if (fragment.startsWith("#share=")) readShare(PUZZLES[game], fragment);
    const link = readLink(game, fragment);
    for (const board of link.ok ? link.value : []) expectSound(board);
  }
  return takeBoards(`https://example.org/${fragment}`);
}

/** Half of the damage is done before the sealing here too: to the bits, or to a board's text. */
function makePack(random: Random): string {
  const puzzle = PUZZLES[pick(random, GAME_IDS)];
  const own = BOARDS.filter(({ game }) => game === puzzle.id);
  const pack = { title: "민지’s 🎁", boards: range(1 + random(4)).map(() => pick(random, own)) };
  const code = writePack(puzzle, pack);
  const bits = [...Buffer.from(code.slice(2, -4), "base64url")].map((byte) => fixed(byte, 8));
  const flipped = bits.with(random(bits.length), fixed(random(256), 8)).join("");
  const damaging = { ...puzzle, toText: (board: Board) => mutateText(random, toText(board)) };
  return pick(random, [
    () => mutateText(random, `#pack=${code}&level=1`),
    () => `#pack=1.${sealed(flipped)}`,
    () => `#pack=${writePack(damaging, pack)}`,
  ])();
}

function takePack(fragment: string): boolean {
  const code = packCodeIn(fragment) ?? "";
  const packs = GAME_IDS.map((game) => readPack(PUZZLES[game], code));
  for (const pack of packs)
    for (const board of pack.ok ? pack.value.boards : []) expectSound(board);
  return packs.some(({ ok }) => ok);
}

function makeBackup(random: Random): string {
  const backup = pick(random, BACKUPS);
  if (random(4) === 0) return mutateText(random, JSON.stringify(backup));
  const items = mutateValue(random, backup.items);
  return JSON.stringify({ ...backup, items, sum: hash(JSON.stringify(items)) });
}

function takeBackup(text: string): boolean {
  const { saves, items } = fakeDevice();
  const { ok } = importBackup(saves, text);
  if (!ok) assert.deepEqual(Object.keys(items), [], "a refused backup changed the device");
  unfinishedGames(saves, MODES);
  for (const game of GAME_IDS) statsOf(resultsOf(saves, game), "2027-01-10");
  assert.ok(
    importBackup(fakeDevice().saves, exportBackup(saves)).ok,
    "it cannot be exported again",
  );
  return ok;
}

export const TARGETS: Record<string, Target> = {
  "typed boards": {
    make: (random) => mutateText(random, writeBoards(random, true).text),
    take: takeBoards,
  },
  "board text, IDs and save files": {
    make: (random) => mutateText(random, pick(random, EXACT)),
    take: takeBoards,
  },
  "boards as JSON": {
    make: (random) => JSON.stringify(mutateValue(random, toObject(pick(random, BOARDS)))),
    take: takeBoards,
  },
  links: { make: makeLink, take: takeLink },
  packs: { make: makePack, take: takePack },
  backups: { make: makeBackup, take: takeBackup },
};
