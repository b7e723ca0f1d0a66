import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seeded } from "../../src/core/random.ts";
import { dealFlood } from "../../src/puzzles/flood/deal.ts";
import { PUZZLES } from "../../src/puzzles/puzzles.ts";
import { tidyName } from "../../src/reading/links/name.ts";
import {
  isOversized,
  PACK_LIMITS,
  packCodeIn,
  readPack,
  writePack,
} from "../../src/reading/links/pack.ts";
import { floodBoards, variantBoards } from "../any-board.ts";
import { ALL_STATES, familyOf, familyTexts } from "../family-boards.ts";
import { withWalls } from "../flood-boards.ts";

const { flood, lights } = PUZZLES;
const BOARDS = {
  flood: withWalls(floodBoards(36, { anyStart: true })),
  lights: fc.oneof(variantBoards(), familyTexts(ALL_STATES, 2 ** 20).map(familyOf)),
};
const ADDED = ["", ".", ")", ").", "_", "*", ">", "&fbclid=x", "?utm_source=a.b", "%20", "!", "을"];
const boardsOf = (puzzle, ...texts) => texts.map((text) => puzzle.fromText(text).value);

describe.each(["flood", "lights"])("a %s pack", (game) => {
  const puzzle = PUZZLES[game];
  const packs = fc
    .record({
      title: fc.string({ unit: "binary", maxLength: 50 }),
      boards: fc.array(BOARDS[game], { maxLength: PACK_LIMITS.boards, size: "max" }),
    })
    .filter(({ boards }) => !isOversized(puzzle, boards));

  test("survives its link, and what a chat app adds to it", () => {
    fc.assert(
      fc.property(packs, fc.constantFrom(...ADDED), (pack, added) => {
        const { hash } = new URL(`https://example.org/#pack=${writePack(puzzle, pack)}${added}`);
        const { title, boards } = readPack(puzzle, packCodeIn(hash)).value;
        expect(title).toBe(tidyName(pack.title, PACK_LIMITS.title));
        expect(boards.map(puzzle.toText)).toEqual(pack.boards.map(puzzle.toText));
      }),
      { numRuns: 50 },
    );
  });

  test("is refused if it is cut short anywhere", () => {
    fc.assert(
      fc.property(packs, fc.nat(), (pack, cut) => {
        const code = writePack(puzzle, pack);
        const left = packCodeIn(`#pack=${code.slice(0, cut % code.length)}`);
        expect(readPack(puzzle, left)).toEqual({ ok: false, error: "damaged" });
      }),
      { numRuns: 50 },
    );
  });
});

test("a released link keeps its meaning", () => {
  const pack = {
    title: "Tea ☕",
    boards: boardsOf(lights, "010/111/010", "1001/;switches=1.2,2.3,3.4"),
  };
  const code = "1.O2NLO0OjmIVGVhIOKYlWQwMS8YJKwkhiYF5hSCrm7tLoxtDK5npiXGRYZFxmWGZcaAod5d";
  expect(writePack(lights, pack)).toBe(code);
  expect(readPack(lights, code).value).toEqual(pack);
  expect(readPack(flood, code).error).toBe("other-game");
  expect(readPack(lights, code.replace("1", "2")).error).toBe("newer");
});

test("a chapter of the largest dailies fits, and a pack past either limit is refused", () => {
  const dealt = (count, side) =>
    Array(count).fill(dealFlood({ width: side, height: side }, 6, seeded("pack")));
  expect(isOversized(flood, dealt(12, 14))).toBe(false);
  for (const boards of [dealt(25, 3), dealt(9, 30)]) {
    expect(isOversized(flood, boards)).toBe(true);
    expect(readPack(flood, writePack(flood, { title: "", boards })).error).toBe("oversized");
  }
});
