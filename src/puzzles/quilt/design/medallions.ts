// Medallions, alone and combined. A released level depends on every draw here.
import { type Grid, range } from "../../../core/grid.ts";
import { pick, type Random, shuffled } from "../../../core/random.ts";
import { drawingOf, type Point } from "../../../core/shapes.ts";
import type { Tiling } from "../../../core/tiling.ts";
import { medallionBoard, sew, spotOf } from "../motif.ts";
import { GAP } from "../rules.ts";

export type Motif = (palette: readonly number[], random: Random) => Grid;

const ROOT_3 = Math.sqrt(3);

export const between = (least: number, most: number, random: Random) =>
  least + random(most - least + 1);

const toward = (turn: number): Point => [
  Math.cos(2 * Math.PI * turn),
  Math.sin(2 * Math.PI * turn),
];

/** Where each tile's center is drawn, from the middle of the pattern. */
function centersOf(grid: Grid): Point[] {
  const centers = drawingOf(grid).shapes.map(({ center }) => center);
  const shown = centers.filter((_, cell) => grid.cells[cell] !== GAP);
  const mean = (axis: 0 | 1) => shown.reduce((sum, at) => sum + at[axis], 0) / shown.length;
  const [middleX, middleY] = [mean(0), mean(1)];
  return centers.map(([x, y]) => [x - middleX, y - middleY]);
}

/** A medallion, from `least` to `most` tiles across. */
export const round =
  (tiles: Tiling | undefined, least: number, most: number, isTwins = false): Motif =>
  (palette, random) =>
    medallionBoard(tiles, between(least, most, random), palette, random, isTwins);

/** A medallion whose colors are exchanged in two or three lobes. */
export const lobed =
  (tiles: Tiling, least: number, most: number): Motif =>
  (palette, random) => {
    const grid = round(tiles, least, most)(palette, random);
    const [others, lobes, core] = [shuffled(palette, random), between(2, 3, random), random(3)];
    const wave = pick([Math.cos, Math.sin], random);
    const cells = centersOf(grid).map(([x, y], cell) => {
      const color = grid.cells[cell]!;
      const isInLobe = wave(lobes * Math.atan2(x, y)) > 0.01 && spotOf(grid, cell)[2] >= core;
      return isInLobe && color !== GAP ? others[palette.indexOf(color)]! : color;
    });
    return { ...grid, cells };
  };

/** Ways to place a trefoil's centers: how far from the middle, and the direction of the first. */
const PLACINGS = {
  hexagons: [1, 1, 2, 1].map((steps) => [steps * ROOT_3, -1 / 4] as const),
  triangles: [...[1, 2, 3].map((steps) => [steps * ROOT_3, -1 / 4] as const), [3, 0] as const],
};

/** Three small medallions, whose rings meet at seams. */
export const trefoil =
  (tiles: keyof typeof PLACINGS, least: number, most: number): Motif =>
  (palette, random) => {
    const grid = round(tiles, least, most)(palette, random);
    const [far, turn] = pick(PLACINGS[tiles], random);
    const [isStars, ownRings] = [random(2) === 1 && tiles === "triangles", between(1, 4, random)];
    const [isMirrored, hasHoles] = [random(2) === 1, random(4) === 0];
    // One of the three ways across rows of tiles, and the distance from a row to the next.
    const [firstWay, pitch] = tiles === "hexagons" ? [1 / 12, ROOT_3 / 2] : [0, 1.5];

    function ringAt(x: number, y: number): number {
      const rows = range(3)
        .map((way) => toward(firstWay + way / 3))
        .map(([across, down]) => Math.floor(Math.abs(x * across + y * down) / pitch + 0.01));
      return rows.sort((a, b) => b - a)[isStars ? 1 : 0]!;
    }

    const pieces = centersOf(grid).map(([x, y], cell) => {
      if (grid.cells[cell] === GAP) return undefined;
      const rings = range(3)
        .map((leaf) => toward(turn + leaf / 3))
        .map(([across, down]) => ringAt(x - far * across, y - far * down));
      const ring = Math.min(...rings);
      const leaf = rings.indexOf(ring);
      if (rings.lastIndexOf(ring) !== leaf)
        return hasHoles && ring > 1 ? undefined : `seam ${ring}`;
      return `${ring} ${ring < ownRings && (isMirrored ? leaf > 0 : leaf)}`;
    });
    return sew(grid, pieces, palette, random);
  };
