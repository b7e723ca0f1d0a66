// Patterns from a seed. Levels depend on every draw here, so none may change.
import { type Grid, range } from "../../core/grid.ts";
import { pick, type Random } from "../../core/random.ts";
import { type Layout, neighborsOf, type Tiling } from "../../core/tiling.ts";
import { GAP } from "./rules.ts";

/** Each cell's piece of cloth, or nothing for a gap. Cells with the same name get the same color. */
export type Pieces = readonly (string | undefined)[];

/** A tile's steps from the center along the two sides of its sector, and across both. */
export type Spot = readonly [along: number, aside: number, across: number];

const hasSixSectors = ({ tiles }: Layout) => tiles === "triangles" || tiles === "hexagons";

/** Where a tile lies, once it is turned about the center into the first quarter, or sixth. */
export function spotOf(layout: Layout, cell: number): Spot {
  const { width, height, tiles } = layout;
  const [row, column] = [Math.floor(cell / width), cell % width];
  if (!hasSixSectors(layout)) {
    let [x, y] = [column - (width - 1) / 2, row - (height - 1) / 2];
    while ((x || y) && (x <= 0 || y < 0)) [x, y] = [y, -x];
    return [x | 0, y | 0, (x | 0) + (y | 0)];
  }
  // Three axes, which cross on a hexagon's center or on a triangle's corner.
  const [down, right] = [row - (height >> 1), column - (width >> 1)];
  // A corner lies over a triangle that points up, which may be the one beside the middle.
  const nudge = (row + column + down + right) & 1;
  const slant = right - (row >> 1) + (height >> 2);
  let [x, y, z] =
    tiles === "hexagons"
      ? [slant, down, slant + down]
      : [((right + nudge - down + 1) >> 1) - 0.5, down + 0.5, ((right + nudge + down) >> 1) + 0.5];
  while ((x || y) && (x <= 0 || y < 0)) [x, y, z] = [z, -x, y];
  return [x | 0, y | 0, z | 0];
}

/** Distances whose bands are frames, diamonds, stars, crosses and the blades of a pinwheel. */
const DISTANCES: readonly ((spot: Spot) => number)[] = [
  ([along, aside]) => Math.max(along, aside),
  ([, , across]) => across,
  ([along, aside]) => Math.min(along, aside),
  ([along, aside]) => Math.abs(along - aside),
  ([along]) => along,
  ([, aside]) => aside,
];

/**
 * Rings round the center, most of them cut across. A larger `zoom` makes larger pieces. Twins are
 * two such, two rows above and below the center.
 */
export function medallion(layout: Layout, random: Random, isTwins = false, zoom = 1): string[] {
  const { width, height } = layout;
  function bands(kinds: number): (spot: Spot) => number {
    const distance = DISTANCES[random(kinds)]!;
    const breadth = (1 + random(3)) * zoom;
    const shift = random(breadth);
    return (spot) => Math.floor((distance(spot) + shift) / breadth);
  }
  // A pinwheel of squares can come out as a swastika, so only those of six blades are made.
  const kinds = isTwins || random(3) || !hasSixSectors(layout) ? 4 : 6;
  const ringOf = bands(2);
  const usual = bands(kinds);
  const cuts = range(5).map(() =>
    pick([usual, usual, bands(kinds), bands(kinds), () => 0], random),
  );
  return range(width * height).map((cell) => {
    const half = isTwins ? Math.sign(Math.floor(cell / width) - (height - 1) / 2) : 0;
    const spot = spotOf(layout, isTwins ? cell - (half || 1) * 2 * width : cell);
    const ring = ringOf(spot);
    // Only the inner rings differ, so that the two still make one pattern.
    return `${ring} ${cuts[ring % cuts.length]!(spot)} ${ring < 2 && half}`;
  });
}

/** Gives each piece a color that no piece beside it has, where there is one. */
export function sew(
  layout: Layout,
  pieces: Pieces,
  palette: readonly number[],
  random: Random,
): Grid {
  const neighbors = neighborsOf(layout);
  const beside = new Map<string | undefined, Pieces[number][]>();
  for (const [cell, piece] of pieces.entries()) {
    if (!beside.has(piece)) beside.set(piece, []);
    for (const other of neighbors[cell]!) beside.get(piece)!.push(pieces[other]);
  }
  const colorOf = new Map<string | undefined, number>();
  for (const [piece, others] of beside) {
    const free = palette.filter((color) => others.every((other) => colorOf.get(other) !== color));
    colorOf.set(piece, piece ? pick(free.length > 0 ? free : palette, random) : GAP);
  }
  return { ...layout, cells: pieces.map((piece) => colorOf.get(piece)!) };
}

/** A square of squares, or a hexagon of other tiles, about `side` tiles across. */
export function medallionBoard(
  tiles: Tiling | undefined,
  side: number,
  palette: readonly number[],
  random: Random,
  isTwins = false,
): Grid {
  const radius = tiles === "triangles" ? side >> 1 : (side + 1) >> 1;
  let layout: Layout = { width: side, height: side };
  if (tiles === "hexagons") layout = { width: 2 * radius - 1, height: 2 * radius - 1, tiles };
  // The triangle under the center must point up, which takes two spare columns at an even radius.
  const width = 4 * radius + (radius % 2 ? -1 : 1);
  if (tiles === "triangles") layout = { width, height: 2 * radius, tiles, sideways: true };
  const pieces = medallion(layout, random, isTwins).map((piece, cell) =>
    tiles && spotOf(layout, cell)[2] >= radius ? undefined : piece,
  );
  return sew(layout, pieces, palette, random);
}
