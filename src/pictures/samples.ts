// What each cell of a frame looks like.
import { range } from "../core/grid.ts";
import { blend, type Color, distance, mean, type Pixels, type Upright } from "./pixels.ts";

/** A cell's colors at the same spots as every other cell's. */
export type Patch = readonly Color[];

/** The spots, in pitches from the middle of a cell. They stay clear of gaps and grid lines. */
const STEPS = range(9).map((step) => (step - 4) * 0.09);
const SPOTS = STEPS.flatMap((y) => STEPS.map((x) => ({ x, y, radius: Math.hypot(x, y) }))).filter(
  ({ radius }) => radius < 0.39,
);

export type View = (patch: Patch) => Color;

const ring =
  (inner: number, outer: number): View =>
  (patch) =>
    blend(patch.filter((_, spot) => SPOTS[spot]!.radius >= inner && SPOTS[spot]!.radius < outer));

/**
 * Ways to give a cell one color. Its body suits most tiles, its rim one with a large letter or
 * mark, its core a small lamp or a tiny tile, and the mean of it all a drawing.
 */
export const VIEWS: readonly View[] = [
  ring(0, 0.33),
  ring(0.28, 1),
  ring(0, 0.15),
  (patch) => blend(patch, mean),
];

/** The patch at a row and column from 0, which may lie outside the frame. */
export function patchAt(pixels: Pixels, frame: Upright, row: number, column: number): Patch {
  const across = (frame.right - frame.left) / frame.width;
  const down = (frame.bottom - frame.top) / frame.height;
  const reach = Math.min(3, Math.max(0.75, Math.min(across, down) / 22));
  return SPOTS.map(({ x, y }) =>
    colorAt(
      pixels,
      frame.left + (column + 0.5 + x) * across,
      frame.top + (row + 0.5 + y) * down,
      reach,
    ),
  );
}

/** The mean of a square, with each pixel weighed by how much of it lies inside. */
function colorAt({ width, height, data }: Pixels, x: number, y: number, reach: number): Color {
  let red = 0;
  let green = 0;
  let blue = 0;
  for (let row = Math.floor(y - reach); row < y + reach; row++) {
    const first = Math.max(0, Math.min(height - 1, row)) * width;
    const high = Math.min(row + 1, y + reach) - Math.max(row, y - reach);
    for (let column = Math.floor(x - reach); column < x + reach; column++) {
      const at = (first + Math.max(0, Math.min(width - 1, column))) * 4;
      const weight = high * (Math.min(column + 1, x + reach) - Math.max(column, x - reach));
      red += data[at]! * weight;
      green += data[at + 1]! * weight;
      blue += data[at + 2]! * weight;
    }
  }
  const area = (2 * reach) ** 2;
  return [red / area, green / area, blue / area];
}

/** What the patches have in common, spot by spot. A few dozen tell that as well as thousands. */
export function typical(patches: readonly Patch[]): Patch {
  const some = patches.filter((_, at) => at % Math.ceil(patches.length / 31) === 0);
  return SPOTS.map((_, spot) => blend(some.map((patch) => patch[spot]!)));
}

/** The distances between two patches, spot by spot. */
export function differences(one: Patch, other: Patch): number[] {
  return one.map((color, spot) => distance(color, other[spot]!));
}
