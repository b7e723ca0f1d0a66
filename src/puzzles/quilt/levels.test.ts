// What is Quilt's own. test/levels.test.ts proves every par and plays every level.
import { expect, test } from "vitest";
import { quiltMinimum } from "../../../test/oracles/quilt-minimum.ts";
import { smallestTarget } from "../../../test/quilt-targets.ts";
import { finish } from "../../core/search.ts";
import { design } from "./design/design.ts";
import { oneRegionMakesPar } from "./design/measure.ts";
import { CAMPAIGN } from "./levels.ts";
import { mapRegions } from "./regions.ts";
import { GAP } from "./rules.ts";
import { searchQuilt } from "./solve/search.ts";
import { fromText, toText } from "./text.ts";

const chapters = CAMPAIGN.map(({ levels }) =>
  levels.map(([text, par]) => ({ text, par, board: fromText(text).value })),
);
const levels = chapters.flat();

test("the motifs still give the levels", () => {
  expect(design.plans.map(({ makers }) => makers.map(toText).sort())).toEqual(
    chapters.map((chapter) => chapter.map(({ text }) => text).sort()),
  );
});

test("no two levels are cut alike, and every region is large enough for a thumb", () => {
  const cuts = levels.map(({ board }) =>
    mapRegions(board)
      .all.map(({ cells }) => cells)
      .join("/"),
  );
  expect(new Set(cuts).size).toBe(levels.length);
  expect(levels.filter(({ board }) => smallestTarget(board) < 35)).toEqual([]);
});

// The search pauses after a fixed amount of work, so this needs no clock.
test("every par is proved soon enough for a hint", () => {
  for (const { board, text } of levels) {
    let pauses = 0;
    expect(finish(searchQuilt(board), () => ++pauses > 60).status, text).toBe("optimal");
  }
});

test("a plain search agrees with the pars of one and two", () => {
  for (const { board, par } of levels.filter(({ par }) => par <= 2)) {
    const tiles = board.cells.map((cell) => (cell === GAP ? "_" : cell)).join("");
    expect(quiltMinimum(board, tiles, board.goal?.toString())).toBe(par);
  }
});

test.each([
  ["1121202/", 4],
  ["010/;goal=1", 2],
  ["010_121/", 3],
])("playing one region of %s, or of each island, takes %i", (text, moves) => {
  const board = fromText(text).value;
  expect([moves - 1, moves].map((par) => oneRegionMakesPar(board, par))).toEqual([false, true]);
});

test("playing one region loses par all through Two places, and often after it", () => {
  const losses = chapters.map(
    (chapter) => chapter.filter(({ board, par }) => !oneRegionMakesPar(board, par)).length,
  );
  expect(losses.slice(0, 3)).toEqual([0, 0, 12]);
  expect(Math.min(...losses.slice(3))).toBeGreaterThanOrEqual(5);
});
