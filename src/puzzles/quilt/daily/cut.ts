// The daily's pieces. Every date's board depends on every draw here, so none may change.
import { type Grid, range } from "../../../core/grid.ts";
import { pick, type Random } from "../../../core/random.ts";
import type { Layout } from "../../../core/tiling.ts";

/** The piece of a cell that is outside the pattern. */
export const OUTSIDE = -1;

/** How far a tile is from a center, by how far `along` the fold it is, and how far `aside`. */
type Distance = (along: number, aside: number) => number;

const { abs, floor, max, min } = Math;

/** Their bands are frames, diamonds, crosses and stripes. The first two make rings. */
const ON_SQUARES: readonly Distance[] = [
  max,
  (along, aside) => (along + aside) / 2,
  (along, aside) => abs(along - aside) / 2,
  min,
  (along) => along,
  (_, aside) => aside,
];

/** On other tiles they are hexagons, lozenges, stars, crosses and stripes. The first three make rings. */
const ON_SLANTS: readonly Distance[] = [
  (along, aside) => max(along + aside / 2, aside),
  (along, aside) => along + aside / 2,
  (along, aside) => min(along + aside / 2, max(along - aside / 2, aside)),
  (along, aside) => abs(along - aside / 2),
  (along, aside) => min(abs(along - aside / 2), aside),
  (_, aside) => aside,
];

/**
 * The upper half of a pattern that is folded along its middle row. Rings of any breadth go round two
 * centers on the fold, and most rings are cut across. Each cell holds the number of its piece.
 */
export function cutHalf({ width, height, tiles }: Layout, random: Random): Grid {
  const isTriangles = tiles === "triangles";
  function bands(kinds: number): Distance {
    const distance = (tiles ? ON_SLANTS : ON_SQUARES)[random(kinds)]!;
    const shift = tiles ? 0 : random(2) / 2;
    let band = 0;
    const bandAt = range(width).map(() => (random(3) ? ++band : band));
    return (along, aside) => bandAt[floor(distance(along, aside) + shift)]!;
  }
  const ringOf = bands(tiles ? 3 : 2);
  const usual = bands(6);
  const cuts = range(5).map(() => pick([usual, usual, bands(6), bands(6), () => 0], random));
  // From the middle to either end of the fold, in tiles, or in edges of triangles.
  const length = isTriangles ? (width + 1) / 4 : (width - 1) / 2;
  const center = length - 1 - random(4);
  const cells = range(width * ((height + 1) >> 1)).map((cell) => {
    const row = floor(cell / width);
    const aside = (height - 1) / 2 - row;
    const indent = tiles === "hexagons" ? -(aside % 2) / 2 : 0;
    const offset = (cell % width) - (width - 1) / 2 + indent;
    const away = abs(offset) / (isTriangles ? 2 : 1);
    if (tiles && away + aside / 2 > length) return OUTSIDE;
    const along = abs(away - center);
    const ring = ringOf(along, aside);
    // Near its center, each twin has its own cut.
    const isOwn = offset > 0 && ring < ringOf(center, 0);
    return ring * width + cuts[(isOwn ? ring + 2 : ring) % cuts.length]!(along, aside);
  });
  return { width, height: (height + 1) >> 1, tiles, cells };
}
