// The campaigns as they are shipped.
import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { measureOf } from "../scripts/levels/choose.ts";
import { DESIGNS } from "../scripts/levels/main.ts";
import { difficultyOf, routeOf } from "../scripts/levels/measure.ts";
import { progressOn } from "../src/player/levels/progress.ts";
import { campaignLevels } from "../src/player/modes/level.ts";
import { flood } from "../src/puzzles/flood/rules.ts";
import { PUZZLES } from "../src/puzzles/puzzles.ts";
import { fakeDevice, playAll, realSolver, routeFrom } from "./fake-storage.ts";
import { floodMinimum } from "./oracles/flood-minimum.ts";
import { referee } from "./oracles/lights-family.ts";

/** Of the released levels, in order. New ones may follow them. */
const RELEASED = {
  flood: [144, "7f5a57b79589caea"],
  lights: [144, "7410fed35ebedb17"],
  quilt: [96, "dac0661337f172ff"],
};

const CHAPTERS = import.meta.glob("../src/puzzles/*/words/en/chapters.ts", {
  eager: true,
  import: "default",
});
const campaigns = {
  flood: await PUZZLES.flood.loadLevels(),
  lights: await PUZZLES.lights.loadLevels(),
  quilt: await PUZZLES.quilt.loadLevels(),
};
const levelsOf = (game) => campaignLevels(PUZZLES[game], campaigns[game]);
const ascending = (numbers) => numbers.toSorted((a, b) => a - b);

describe.each(["flood", "lights", "quilt"])("%s", (game) => {
  const levels = levelsOf(game);
  const texts = levels.map(({ start }) => PUZZLES[game].toText(start));

  test("a released level keeps its board and its number, and no board comes twice", () => {
    const [count, sum] = RELEASED[game];
    const released = texts.slice(0, count).join("\n");
    expect(createHash("sha256").update(released).digest("hex").slice(0, 16)).toBe(sum);
    expect(new Set(texts).size).toBe(levels.length);
  });

  test("every par is proven, and every level plays to three stars", async () => {
    const device = fakeDevice();
    for (const level of levels) {
      const proof = await realSolver("solve", level.start, {});
      expect(proof, level.id).toMatchObject({ status: "optimal", lowerBound: level.par });
      expect(playAll(device.open(level), proof.moves).status).toBe("won");
    }
    expect(levels.filter((level) => progressOn(device.saves, level).stars < 3)).toEqual([]);
  });

  test("every chapter has its words", () => {
    const words = CHAPTERS[`../src/puzzles/${game}/words/en/chapters.ts`];
    expect(Object.keys(words)).toEqual(campaigns[game].map(({ name }) => name));
  });
});

// Quilt has so many moves that measuring it takes too long here. `npm run levels` prints its curve.
describe.each(["flood", "lights"])("%s", (game) => {
  const levels = levelsOf(game);

  test("difficulty rises within each chapter, and its mean from each to the next", () => {
    const { heuristic, plans } = DESIGNS[game];
    const means = plans.map((plan) => {
      const { name } = plan;
      const figures = levels
        .filter(({ chapter }) => chapter === name)
        .map(({ start, par }) => measureOf(heuristic, plan, start, par));
      expect(figures, name).toEqual(ascending(figures));
      return figures.reduce((total, each) => total + each) / figures.length;
    });
    expect(means).toEqual(ascending(means));
  });
});

test("the oracles agree with the pars of the levels that are small enough for them", () => {
  for (const { start, par } of levelsOf("flood").filter(({ par }) => par <= 8)) {
    expect(floodMinimum(start)).toBe(par);
  }
  for (const { start, par } of levelsOf("lights")) {
    const judge = referee(PUZZLES.lights.toText(start));
    expect(judge.wins(routeFrom(start))).toBe(true);
    if (par <= 2 || (start.cells.length <= 12 && !start.states)) expect(judge.minimum()).toBe(par);
  }
});

test("after the first chapter greedy play never makes par, however it breaks ties", () => {
  function canWin(board, moves) {
    if (flood.isSolved(board) || moves === 0) return flood.isSolved(board);
    const next = flood.legalMoves(board).map((color) => flood.play(board, color));
    const sizes = next.map((each) => flood.settled(each).length);
    return next.some((each, at) => sizes[at] === Math.max(...sizes) && canWin(each, moves - 1));
  }
  const easy = levelsOf("flood").filter(({ start, par }) => canWin(start, par));
  expect(easy.map(({ chapter }) => chapter)).toEqual(Array(12).fill("First drops"));
});

test("difficulty is the odds against keeping par, in bits", () => {
  // Color 2 takes two tiles and color 3 one, and only 3 keeps par. The rest plays itself.
  const board = PUZZLES.flood.fromText("111/123/212").value;
  const { heuristic } = DESIGNS.flood;
  expect(difficultyOf(heuristic, routeOf(heuristic, board))).toBeCloseTo(Math.log2(3));
});
