// A bar across the foot of a picture, with a swatch of each color, under a board that fills the rest.
import { range } from "../../core/grid.ts";
import { type Layout, neighborsOf } from "../../core/tiling.ts";
import { HOLE } from "../colors/cells.ts";
import { evenLight, flattened, lit } from "../colors/light.ts";
import type { Edges } from "../edges.ts";
import { cornersOf } from "../frame.ts";
import {
  type Box,
  blend,
  type Color,
  distance,
  mean,
  median,
  nearest,
  type Pixels,
} from "../pixels.ts";
import { bodyOf, grainOf, isEven, type Patch, sheetOf } from "../samples.ts";

export interface Bar {
  /** What the bar, and a margin at the top, leave for the board. */
  readonly room: Box;
  readonly swatches: readonly Color[];
}

const BLOCK = 8;
const SAMPLES = 120;
/** The color changes by more than this from one swatch to the next. */
const STEP = 26;
const FAR = 45;
const PALE = 165;
/** A gap has less than this share of the paper's grain. */
const SMOOTH = 0.58;

export function findBar(pixels: Pixels, { level }: Edges): Bar | undefined {
  const { width, height } = pixels;
  const straight = level.filter(({ slope }) => Math.abs(slope) < 0.3);
  const scans = new Set(level.map(({ along }) => along)).size;
  const counts = new Uint16Array(height + 2);
  for (const { across } of straight) counts[Math.round(across)]!++;
  const isLine = (y: number) =>
    counts[y - 1]! + counts[y]! + counts[y + 1]! > scans / 2 &&
    counts[y]! >= Math.max(counts[y - 1]!, counts[y + 1]!);
  const lines = range(height).filter(isLine);
  const first = lines.find((y) => y > height * 0.7);
  if (first === undefined) return undefined;
  // A JPEG echoes a line faintly, within a block of it.
  const boldness = (y: number) =>
    straight.reduce((sum, { across, step }) => sum + (Math.abs(across - y) < 1.5 ? step : 0), 0);
  const bottom =
    lines.find((y) => y > first && y <= first + BLOCK && boldness(y) > 1.5 * boldness(first)) ??
    first;
  const top = lines.findLast((y) => y < height * 0.3) ?? 0;
  const swatches = swatchesAt(pixels, bottom + Math.min((height - bottom) * 0.55, width / 11));
  return swatches.length > 1
    ? { room: { left: 0, top, right: width, bottom }, swatches }
    : undefined;
}

/** The runs of one color and one length, from the right. Buttons have signs that break theirs. */
function swatchesAt(pixels: Pixels, y: number): Color[] {
  const corners = cornersOf({ left: 0, top: 0, right: pixels.width, bottom: pixels.height });
  const { colorAt } = sheetOf(pixels, { width: 1, height: 1, corners });
  const colors = range(SAMPLES).map((at) => colorAt(1 - (at + 0.5) / SAMPLES, y / pixels.height));
  const starts = range(SAMPLES).filter(
    (at) => at === 0 || distance(colors[at]!, colors[at - 1]!) > STEP,
  );
  const runs = starts
    .map((start, at) => colors.slice(start, starts[at + 1]))
    .filter((run) => run.length > 1);
  const { length } = runs[0] ?? [];
  const end = runs.findIndex((run) => Math.abs(run.length - length) > 1 + length / 6);
  return length < SAMPLES / 16
    ? []
    : runs.slice(0, end < 0 ? undefined : end).map((run) => blend(run));
}

/** Each cell has its swatch's color, or is a gap. Nothing, if the swatches are not the board's. */
export function sortBySwatch(
  layout: Layout,
  patches: readonly (Patch | undefined)[],
  swatches: readonly Color[],
) {
  const bodies = patches.map((patch) => patch && bodyOf(patch));
  const gaps = gapShares(layout, patches, swatches);
  const gain = evenLight(
    layout,
    bodies.map((color, cell) => (gaps[cell]! < 0.5 ? color : undefined)),
  );
  const tiles = range(bodies.length).filter((cell) => gaps[cell]! < 0.5);
  const seen = tiles.map((cell) =>
    flattened(lit(bodies[cell]!, gain(Math.floor(cell / layout.width), cell % layout.width))),
  );
  // The bar has its own light, so each color moves to the middle of its tiles.
  const first = swatches.map(flattened);
  const middles = first.map((swatch, id) =>
    blend([swatch, ...seen.filter((color) => nearest(first, color) === id)]),
  );
  const isSure = (color: Color) => {
    const [own, next] = middles.map((middle) => distance(middle, color)).sort((a, b) => a - b);
    return own! < Math.min(FAR, 0.6 * next!);
  };
  const isTheirs = middles.every((middle, id) => distance(middle, first[id]!) < FAR);
  if (!isTheirs || seen.filter(isSure).length <= seen.length * 0.8) return undefined;
  const cells = bodies.map((_, cell) =>
    tiles.includes(cell) ? nearest(middles, seen[tiles.indexOf(cell)]!) : HOLE,
  );
  const doubts = range(cells.length).filter(
    (cell) =>
      patches[cell] &&
      (!isEven(patches[cell]) ||
        Math.abs(gaps[cell]! - 0.5) < 0.25 ||
        (cells[cell] !== HOLE && !isSure(seen[tiles.indexOf(cell)]!))),
  );
  return { cells, colors: swatches, doubts };
}

/** How likely each cell is to be a gap, which is pale. Pale paper has a swatch, and a grain. */
function gapShares(
  layout: Layout,
  patches: readonly (Patch | undefined)[],
  swatches: readonly Color[],
): number[] {
  const bodies = patches.map((patch) => patch && bodyOf(patch));
  const grains = patches.map((patch) => (patch ? grainOf(patch) : 0));
  const isPale = (color: Color) => Math.min(...color) > PALE;
  const paper = median(grains.filter((_, cell) => bodies[cell] && !isPale(bodies[cell])));
  const around = (cell: number) => [cell, ...neighborsOf(layout)[cell]!];
  return bodies.map((color, cell) => {
    if (!color) return 1;
    const off = Math.min(
      ...swatches.map((swatch) => distance(flattened(swatch), flattened(color))),
    );
    if (off > FAR && mean(color) > PALE) return 1;
    if (!isPale(color)) return 0;
    if (!(paper > 1)) return off / FAR;
    const alike = (next: number) => bodies[next] && distance(bodies[next], color) < STEP;
    const near = new Set(around(cell).filter(alike).flatMap(around).filter(alike));
    const grain = median([...near].map((next) => grains[next]!)) / paper;
    return 0.5 + (SMOOTH - grain) * 3;
  });
}
