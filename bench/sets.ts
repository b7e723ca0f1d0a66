// The boards to time: seeded ones, or those of a file.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { range } from "../src/core/grid.ts";
import type { Recipe } from "../src/core/puzzle.ts";
import { seeded } from "../src/core/random.ts";
import type { Layout } from "../src/core/tiling.ts";
import type { Board } from "../src/puzzles/board.ts";
import { dealFlood, dealForPlay } from "../src/puzzles/flood/deal.ts";
import { floodPuzzle } from "../src/puzzles/flood/puzzle.ts";
import { floodBoard } from "../src/puzzles/flood/rules.ts";
import { LIT, press } from "../src/puzzles/lights/rules.ts";
import { darkBoard, lightsBoard } from "../src/puzzles/lights/variant.ts";
import { quiltBoard } from "../src/puzzles/quilt/rules.ts";
import type { BoardSet } from "./board-set.ts";
import { familySets, readFamilyLine } from "./family.ts";

export const SECONDS = 60;

function floodSet(side: number, colors: number, count: number): BoardSet {
  const name = `flood ${side}x${side}x${colors}`;
  const random = seeded(name);
  const size = { width: side, height: side };
  return { name, boards: range(count).map(() => dealFlood(size, colors, random)) };
}

/** What free play deals: `count` boards for each recipe. */
function freePlaySet(name: string, recipes: readonly Recipe[], count: number): BoardSet {
  const random = seeded(name);
  const deal = (recipe: Recipe) => range(count).map(() => dealForPlay(recipe, random));
  return { name, boards: recipes.flatMap(deal) };
}

function floodRecipes(): Recipe[] {
  const all = ([least, most]: readonly number[]) => range(most! + 1).slice(least);
  const { sides, levels } = floodPuzzle.deals;
  return all(sides).flatMap((side) => all(levels).map((level) => ({ side, level })));
}

/** Tiles of random colors, which are harder for their number of regions than most patterns. */
function quiltSet(layout: Layout, colors: number, count: number): BoardSet {
  const { width, height, tiles = "squares" } = layout;
  const name = `quilt ${width}x${height}x${colors} ${tiles}`;
  const random = seeded(name);
  const deal = () =>
    quiltBoard({ ...layout, cells: range(width * height).map(() => random(colors)) });
  return { name, boards: range(count).map(deal) };
}

function lightsSet(side: number, count: number): BoardSet {
  const name = `lights ${side}x${side}`;
  const random = seeded(name);
  const dark = darkBoard({ width: side, height: side });
  const scramble = () => range(side * side).filter(() => random(2) === 1);
  return { name, boards: range(count).map(() => press(dark, scramble())) };
}

function allLit(side: number): Board {
  return lightsBoard({ width: side, height: side, cells: range(side * side).map(() => LIT) });
}

export function seededSets(): BoardSet[] {
  return [
    floodSet(14, 6, 1000),
    floodSet(14, 8, 200),
    floodSet(18, 6, 200),
    floodSet(24, 6, 50),
    floodSet(26, 6, 20),
    floodSet(30, 6, 20),
    floodSet(34, 6, 10),
    floodSet(40, 6, 10),
    floodSet(20, 10, 10),
    { ...floodSet(100, 6, 1), seconds: 10 },
    freePlaySet("flood free play, all", floodRecipes(), 25),
    freePlaySet("flood free play, largest", floodRecipes().slice(-1), 1000),
    lightsSet(5, 1000),
    lightsSet(19, 100),
    lightsSet(39, 20),
    { name: "lights all lit, 1 to 54", boards: range(54).map((index) => allLit(index + 1)) },
    ...familySets(),
    quiltSet({ width: 6, height: 6 }, 4, 200),
    quiltSet({ width: 10, height: 8 }, 4, 50),
    quiltSet({ width: 12, height: 6, tiles: "triangles" }, 4, 20),
    quiltSet({ width: 10, height: 10, tiles: "hexagons" }, 4, 20),
  ];
}

/** Reads boards, one a line. In Flood It: `WxH`, `corner` or `center`, cells and optimum, with tabs. */
export function readSet(path: string): BoardSet {
  const lines = readFileSync(path, "utf8").trimEnd().split(/\r?\n/);
  const entries = lines.map((line, index) => {
    const lights = readFamilyLine(line);
    if (lights) return lights;
    const fields = /^(\d+)x(\d+)\t(corner|center)\t([0-9a-z]+)\t(\d+)$/.exec(line);
    const [width, height] = [Number(fields?.[1]), Number(fields?.[2])];
    if (fields?.[4]?.length !== width * height) {
      throw new Error(
        `${path}, line ${index + 1}: expected a size, a start, cells and an optimum.`,
      );
    }
    const cells = [...fields[4]].map((symbol) => Number.parseInt(symbol, 36));
    const start = fields[3] === "center" ? (height >> 1) * width + (width >> 1) : 0;
    return {
      kind: "",
      board: floodBoard({ width, height, cells }, start),
      optimum: Number(fields[5]),
    };
  });
  return {
    name: basename(path, ".tsv"),
    boards: entries.map(({ board }) => board),
    kinds: entries.map(({ kind }) => kind),
    optima: entries.map(({ optimum }) => optimum),
  };
}
