import fc from "fast-check";
import { expect, test } from "vitest";
import { ALL_STATES, familyOf, familyTexts } from "../../../test/family-boards.ts";
import { referee } from "../../../test/oracles/lights-family.ts";
import { describe } from "../messages.ts";
import { checkLights } from "./check.ts";
import { fromObject, toObject } from "./object.ts";
import { PRESETS } from "./presets.ts";
import { flips, lights } from "./rules.ts";
import { fromText, toText } from "./text.ts";

const texts = familyTexts(ALL_STATES, 2 ** 40);

test("a board of any rules survives its text, a URL, JSON and the library's check", () => {
  fc.assert(
    fc.property(texts, (text) => {
      const board = familyOf(text);
      const written = toText(board);
      expect(toText(familyOf(written))).toBe(written);
      expect(familyOf(written)).toEqual(JSON.parse(JSON.stringify(board)));
      expect(new URL(`https://example.org/#${written}`).hash).toBe(`#${written}`);
      const object = JSON.parse(JSON.stringify(toObject(board)));
      checkLights(object);
      expect(fromObject(object)).toEqual(board);
    }),
    { numRuns: 500 },
  );
});

test("every mix of rules is played as the oracle plays it", () => {
  fc.assert(
    fc.property(texts, fc.array(fc.nat()), (text, picks) => {
      const { start, legal, after, isWon } = referee(text);
      let [board, lamps] = [familyOf(text), start];
      for (const pick of picks) {
        const moves = legal(lamps);
        expect(lights.legalMoves(board)).toEqual(moves);
        if (moves.length === 0) return;
        const move = moves[pick % moves.length]!;
        const next = after(lamps, move);
        expect(flips(board, move)).toEqual([...next.keys()].filter((at) => next[at] !== lamps[at]));
        [board, lamps] = [lights.play(board, move), next];
        expect(board.cells).toEqual(lamps.map((lamp) => lamp ?? board.states));
        expect(lights.isSolved(board)).toBe(isWon(lamps));
      }
    }),
    { numRuns: 500 },
  );
});

test.each([
  ["01/10;states=2;goal=0;press=cross", "01/10"],
  ["01/10;goal=1", "01/10;on"],
  ["01/10;goal=1;on", "01/10;on"],
  ["2_/10;locked=01.10;goal=22.01;states=3", "2_/10;states=3;goal=2_.01;locked=0_.10"],
  ["0120/;states=3;goal=same;switches=1.2,1.2.3,2.3.4,3.4"],
  ["010/111;wrap;press=010.011.100;lit-only"],
])("the text of %s is frozen", (text, written = text) => {
  expect(toText(familyOf(text))).toBe(written);
});

test.each([
  ["013/000;states=3", '"3" cannot be a cell of this board. It has 3 states'],
  ["012/000", "It has 2 states"],
  ["01/10;states=37", "from 2 to 36"],
  ["01/10;states=1", "from 2 to 36"],
  ["0c/;states=12", "0 to b"],
  ["0a/;states=12;goal=c", "state c"],
  ["01/;switches=1.-3", '"-3"'],
  ["01/;switches=-0", '"-0"'],
  ["01/;switches=--1", "one minus"],
  ["01/;stops", '";stops" needs'],
  ["01/;two-way", '";two-way" needs'],
  [`${"0".repeat(19)}/;states=7;stops;switches=1`, "18 lamps"],
  ["01/10;press=11.11", "2x2. Both sides must be odd"],
  ["01/10;press=111.111", "3x2. Both sides must be odd"],
  ["01/10;press=111.1.111", "equal rows"],
  ["01/10;press=000", "with some 1"],
  ["01/10;press=constructor", "takes x, square"],
  [`01/10;press=${"1".repeat(33)}`, "up to 31x31"],
  ["01/10;goal=2", "state 2, which this board lacks"],
  ["01/10;states=3;goal=01.13", "state 3"],
  ["01/10;goal=011.101", "each cell of the 2x2 board"],
  ["01/10;goal=0_.10", "each cell of the 2x2 board"],
  ["01/10;locked=02.00", "takes 0 or 1"],
  ["01/10;switches=1.2,5", 'Switch 2 names lamp "5"'],
  ["01/10;switches=0", 'lamp "0"'],
  ["0_/10;switches=1.2", 'lamp "2"'],
  ["01/10;switches=1,,2", "Switch 2 names no lamp"],
  [`01/10;switches=${"1,".repeat(500)}1`, "500 switches"],
  [`01/10;switches=${"1.".repeat(1000)}1`, "1000 lamps"],
  ["01/10;lit-only;states=3", '";lit-only" and ";states" contradict'],
  ["01/10;lit-only;switches=1", '";switches" and ";lit-only"'],
  ["01/10;press=x;switches=1", '";switches" and ";press"'],
  ["01/10;press=x;shapes=c429", '";press" and ";shapes"'],
  ["01/10;goal=0;on", '";on" and ";goal"'],
  ["01/10;goal=1;goal=same", "does not fit"],
  ["01/10;lit-only=1", "does not fit"],
])("%s is refused", (text, cause) => {
  const read = fromText(text);
  expect(!read.ok && describe(read.error)).toContain(cause);
});

test.each(Object.entries(PRESETS))("the preset %s is a solved board", (_, text) => {
  expect(toText(familyOf(text))).toBe(text);
  expect(referee(text).wins([])).toBe(true);
});

test("Merlin's corner flips four lamps, its edge three and its center five", () => {
  const merlin = familyOf(PRESETS.merlin);
  expect([0, 1, 4].map((cell) => flips(merlin, cell).join(""))).toEqual(["0134", "012", "13457"]);
});
