// What each cell of a frame looks like.
import { range } from "../core/grid.ts";
import { drawingOf } from "../core/shapes.ts";
import { asDrawn } from "../core/tiling.ts";
import { boxAround, drawnSize, type Frame, type Point, projection } from "./frame.ts";
import {
  type Box,
  blend,
  type Color,
  distance,
  heightOf,
  mean,
  median,
  type Pixels,
  widthOf,
} from "./pixels.ts";

/** A cell's colors at the same spots as every other cell's. */
export type Patch = readonly Color[];

/** The spots, from the middle of a cell whose inner circle is 1 wide. They stay clear of gaps and grid lines. */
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

/**
 * Whether a cell shows one tile, which may have a small mark, and no edge between two. Where the
 * colors of the tiles are known, a mark in any other may be larger.
 */
export function isEven(patch: Patch, tiles?: readonly Color[]): boolean {
  const body = bodyOf(patch);
  const rim = patch.filter((_, spot) => Math.abs(SPOTS[spot]!.radius - 0.28) < 0.07);
  const odd = rim.filter((color) => distance(color, body) > 34);
  const isTile = (color: Color) => !tiles || tiles.some((tile) => distance(color, tile) < 20);
  return odd.length < rim.length * 0.6 && odd.filter(isTile).length <= rim.length / 8;
}

/** The usual step from one spot to the next. */
export const grainOf = (patch: Patch): number => median(differences(patch.slice(1), patch));

export type Place = readonly [row: number, column: number];

/** A frame's grid, with places from 0 at its corner. A grid of squares goes on over the whole picture. */
export interface Sheet {
  patchAt(place: Place): Patch;
  /** At a point, in columns and rows from the frame's corner. */
  colorAt(x: number, y: number): Color;
}

/** Of a tile that the side of `room` cuts, only the part inside is looked at. */
export function sheetOf(pixels: Pixels, frame: Frame, room?: Box): Sheet {
  const project = projection(frame);
  const box = boxAround(frame.corners);
  const size = drawnSize(frame);
  const pitch = Math.min(widthOf(box) / size.width, heightOf(box) / size.height);
  const reach = Math.min(3, Math.max(0.75, pitch / 22));
  const within = (at: number, low: number, high: number) =>
    Math.min(high - pitch / 8, Math.max(low + pitch / 8, at));
  const drawnAt = (across: number, down: number) => {
    const [x, y] = project(across, down);
    return room
      ? meanAt(pixels, within(x, room.left, room.right), within(y, room.top, room.bottom), reach)
      : meanAt(pixels, x, y, reach);
  };
  const shapes = frame.tiles && drawingOf(frame).shapes;
  const centerOf = ([row, column]: Place): Point =>
    shapes ? shapes[row * frame.width + column]!.center : [column + 0.5, row + 0.5];
  const patches = new Map<string, Patch>();
  return {
    colorAt: shapes
      ? (x, y) => {
          const [across, down] = asDrawn(frame, [x / frame.width, y / frame.height]);
          return drawnAt(across * size.width, down * size.height);
        }
      : drawnAt,
    patchAt(place) {
      const key = place.join();
      if (!patches.has(key)) {
        const [across, down] = centerOf(place);
        patches.set(
          key,
          SPOTS.map(({ x, y }) => drawnAt(across + x, down + y)),
        );
      }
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
export function meanAt(
  { width, height, data }: Pixels,
  x: number,
  y: number,
  reach: number,
): Color {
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
