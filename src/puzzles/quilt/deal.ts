import { type Day, weekday } from "../../core/days.ts";
import { HEXAGONS, type Recipe } from "../../core/puzzle.ts";
import { type Random, seeded } from "../../core/random.ts";
import { findRegions } from "../../core/regions.ts";
import type { Tiling } from "../../core/tiling.ts";
import { medallionBoard, pick } from "./motif.ts";
import { GAP, type QuiltBoard, quiltBoard } from "./rules.ts";

/** The kind of recipe that deals on triangles. */
export const TRIANGLES = "triangles";

/** The colors of each all differ in lightness. A board takes the first few. */
const PALETTES = [
  [0, 1, 2, 7, 9],
  [7, 3, 2, 8, 9],
  [4, 1, 2, 7, 9],
  [7, 1, 6, 0, 9],
  [4, 3, 6, 7, 9],
  [8, 5, 2, 7, 9],
];

/**
 * `span` is the fewest borders from the first tile to the farthest. A move shortens that way by two
 * at most, so par is at least half of it, which is known with no search.
 */
type Order = readonly [
  side: number,
  colors: number,
  span: number,
  mostRegions: number,
  tiles?: Tiling | undefined,
];

const WEEK: readonly Order[] = [
  [9, 3, 5, 30],
  [8, 4, 4, 30, TRIANGLES],
  [9, 4, 6, 38],
  [11, 5, 5, 44, HEXAGONS],
  [8, 5, 6, 48, TRIANGLES],
  [10, 5, 7, 44],
  [11, 5, 9, 64],
];

function deal([side, colors, span, mostRegions, tiles]: Order, random: Random): QuiltBoard {
  const palette = pick(PALETTES, random).slice(0, colors);
  const isTwins = colors > 3 && side > 7 && random(2) === 0;
  for (;;) {
    const grid = medallionBoard(tiles, side, palette, random, isTwins);
    const first = grid.cells.findIndex((cell) => cell !== GAP);
    const { palette: shown, distanceOf } = findRegions(grid, first, GAP);
    const fits = distanceOf.at(-1)! >= span && distanceOf.length <= mostRegions;
    if (fits && shown.length === colors) return quiltBoard(grid);
  }
}

/** A board for free play, in `level` colors. */
export function dealForPlay({ side, level, kind }: Recipe, random: Random): QuiltBoard {
  const tiles = kind === HEXAGONS || kind === TRIANGLES ? kind : undefined;
  return deal([side, level, (side + 1) >> 1, 5 * side, tiles], random);
}

export const dailyQuilt = (day: Day): QuiltBoard =>
  deal(WEEK[weekday(day)]!, seeded(`quilt ${day}`));
