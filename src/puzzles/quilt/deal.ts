import { HEXAGONS, type Recipe } from "../../core/puzzle.ts";
import { pick, type Random } from "../../core/random.ts";
import { findRegions } from "../../core/regions.ts";
import { medallionBoard } from "./motif.ts";
import { PALETTES } from "./palettes.ts";
import { GAP, type QuiltBoard, quiltBoard } from "./rules.ts";

/** The kind of recipe that deals on triangles. */
export const TRIANGLES = "triangles";

/** A board for free play, in `level` colors. */
export function dealForPlay({ side, level: colors, kind }: Recipe, random: Random): QuiltBoard {
  const tiles = kind === HEXAGONS || kind === TRIANGLES ? kind : undefined;
  const palette = pick(PALETTES, random).slice(0, colors);
  const isTwins = colors > 3 && side > 7 && random(2) === 0;
  for (;;) {
    const grid = medallionBoard(tiles, side, palette, random, isTwins);
    const first = grid.cells.findIndex((cell) => cell !== GAP);
    const { palette: shown, distanceOf } = findRegions(grid, first, GAP);
    // A move shortens the way to the farthest region by two at most, so a long way means a high par.
    const fits = 2 * distanceOf.at(-1)! >= side && distanceOf.length <= 5 * side;
    if (fits && shown.length === colors) return quiltBoard(grid);
  }
}
