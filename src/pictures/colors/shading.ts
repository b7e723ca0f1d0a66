// Colors that are each shown in many shades, told apart by the seams between them.

import { range } from "../../core/grid.ts";
import { connected } from "../../core/regions.ts";
import { type Layout, neighborsOf } from "../../core/tiling.ts";
import { type Color, distance, median } from "../pixels.ts";
import type { Grouping } from "./groups.ts";

export interface Shading {
  /** What stays of a color in all its shades. */
  flatten(color: Color): Color;
  /** Tiles that touch, and are this near once flattened, are one color. */
  readonly reach: number;
}

/** Regions that come within this many reaches of each other are one color. */
const APART = 1.3;
const MOST_PAIRED = 40;

/**
 * Light changes little from a tile to the next, so it makes no seam. Regions are then joined, the
 * most alike first, unless a seam shows them to differ. A stray may belong in another group.
 */
export function groupBySeams(
  layout: Layout,
  colors: readonly (Color | undefined)[],
  reach: number,
): Grouping {
  const tiles = range(colors.length).filter((cell) => colors[cell]);
  const around = (cell: number) => neighborsOf(layout)[cell]!.filter((next) => colors[next]);
  const step = (one: number, other: number) => distance(colors[one]!, colors[other]!) / reach;
  const regions = connected(tiles, (cell) => around(cell).filter((next) => step(cell, next) < 1));
  const steps = tiles.flatMap((cell) => around(cell).map((next) => step(cell, next)));
  // Among bold colors, a tile may catch the light and still be far nearer to its own.
  const farthest = Math.max(APART, 0.4 * (median(steps.filter((size) => size > 1)) ?? 0));
  const some = regions.map((region) =>
    region.filter((_, at) => at % Math.ceil(region.length / MOST_PAIRED) === 0),
  );
  const pairs = some
    .flatMap((one, first) =>
      some.slice(0, first).map((other) => ({
        cells: [one[0]!, other[0]!] as const,
        step: Math.min(...one.map((cell) => Math.min(...other.map((next) => step(cell, next))))),
      })),
    )
    .filter((pair) => pair.step < farthest * 1.25)
    .sort((one, other) => one.step - other.step);

  const groupOf = new Map(regions.flatMap((region) => region.map((cell) => [cell, region])));
  const strays: number[] = [];
  for (const { cells, step: between } of pairs) {
    const [small, large] = cells
      .map((cell) => groupOf.get(cell)!)
      .sort((one, other) => one.length - other.length) as [number[], number[]];
    if (small === large) continue;
    const seams = small.flatMap((cell) =>
      around(cell)
        .filter((next) => groupOf.get(next) === large)
        .map((next) => step(cell, next)),
    );
    const apart = Math.max(between, seams.length > 0 ? median(seams) : 0);
    const isFew = small.length <= tiles.length / 20 && large.length >= tiles.length / 10;
    const limit = isFew ? farthest : APART;
    const isClose = apart < limit * 1.25 || (between < 1 && seams.length < 4);
    if (apart > APART / 1.25 && isClose) strays.push(...small);
    if (apart > limit) continue;
    large.push(...small);
    for (const cell of small) groupOf.set(cell, large);
  }
  // A seam inside a color shows that two were joined.
  const torn = tiles.filter((cell) =>
    around(cell).some((next) => groupOf.get(next) === groupOf.get(cell) && step(cell, next) > 1.5),
  );
  return { groups: [...new Set(groupOf.values())], strays: [...strays, ...torn] };
}
