// What each cell of a frame looks like.
import { range } from "../core/grid.ts";
import { boxAround, type Frame, projection } from "./frame.ts";
import {
  type Box,
  blend,
  type Color,
  distance,
  heightOf,
  mean,
  type Pixels,
  widthOf,
} from "./pixels.ts";

/** A cell's colors at the same spots as every other cell's. */
export type Patch = readonly Color[];

/** The spots, in pitches from the middle of a cell. They stay clear of gaps and grid lines. */
const STEPS = range(9).map((step) => (step - 4) * 0.09);
const SPOTS = STEPS.flatMap((y) => STEPS.map((x) => ({ x, y, radius: Math.hypot(x, y) }))).filter(
  ({ radius }) => radius < 0.39,
);

export type View = (patch: Patch) => Color;

function ring(inner: number, outer: number): View {
  const spots = range(SPOTS.length).filter(
    (spot) => SPOTS[spot]!.radius >= inner && SPOTS[spot]!.radius < outer,
  );
  return (patch) => blend(spots.map((spot) => patch[spot]!));
}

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

export const bodyOf = VIEWS[0]!;

export type Place = readonly [row: number, column: number];

/** A frame's grid, laid over the whole picture. Places count from 0 at the frame's corner. */
export interface Sheet {
  patchAt(place: Place): Patch;
  /** At a point, in cells from the frame's corner. */
  colorAt(x: number, y: number): Color;
}

export function sheetOf(pixels: Pixels, frame: Frame): Sheet {
  const project = projection(frame);
  const box = boxAround(frame.corners);
  const pitch = Math.min(widthOf(box) / frame.width, heightOf(box) / frame.height);
  const reach = Math.min(3, Math.max(0.75, pitch / 22));
  const colorAt = (x: number, y: number) => {
    const point = project(x, y);
    return meanAt(pixels, point[0], point[1], reach);
  };
  const patches = new Map<string, Patch>();
  return {
    colorAt,
    patchAt([row, column]) {
      const key = `${row} ${column}`;
      if (!patches.has(key))
        patches.set(
          key,
          SPOTS.map(({ x, y }) => colorAt(column + 0.5 + x, row + 0.5 + y)),
        );
      return patches.get(key)!;
    },
  };
}

/** The cells of a box that is in columns and rows. */
export function placesIn(box: Box): Place[] {
  return range(heightOf(box)).flatMap((row) =>
    range(widthOf(box)).map((column): Place => [box.top + row, box.left + column]),
  );
}

/** The mean of a square, with each pixel weighed by how much of it lies inside. */
function meanAt({ width, height, data }: Pixels, x: number, y: number, reach: number): Color {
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
