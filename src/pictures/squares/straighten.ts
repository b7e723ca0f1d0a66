// A photo as it would be from straight ahead. Lines that are parallel on the board meet at one
// point in the photo, and the right point is the one from which the most edges line up.
import { range, type Size } from "../../core/grid.ts";
import type { Edge, Edges } from "../edges.ts";
import { type Corners, type Frame, isConvex, type Point, projection } from "../frame.ts";
import type { Pixels } from "../pixels.ts";

/**
 * Lines that meet at a point. Measured from the picture's middle, in halves of its longer side,
 * line `n` is `across = n + (lean + n * spread) * along`.
 */
interface Fan {
  readonly lean: number;
  readonly spread: number;
  readonly score: number;
}

const LEANS = range(61).map((step) => (step - 30) * 0.015);
const SPREADS = range(37).map((step) => (step - 18) * 0.025);
const ROUGH_EDGES = 1500;
const FINE_EDGES = 5000;
const MOST_FANS = 3;
const MOST_PIXELS = 1.3e6;

/**
 * The likeliest ways that a flat thing lies in the picture. Each is a part of the picture, with
 * the size in pixels that it has once straightened, or nothing if the picture is straight as it is.
 */
export function* findViews({ upright, level }: Edges, picture: Size): Generator<Frame | undefined> {
  const half = Math.max(picture.width, picture.height) / 2;
  const [middleX, middleY] = [picture.width / 2, picture.height / 2];
  const centered = (edges: readonly Edge[], across: number, along: number) =>
    edges.map((edge) => ({
      ...edge,
      across: (edge.across - across) / half,
      along: (edge.along - along) / half,
    }));
  const both = [centered(upright, middleX, middleY), centered(level, middleY, middleX)];
  // A screenshot is spared the search.
  const isStraight = both.every((edges) =>
    isSquareOn(sharpened({ lean: 0, spread: 0, score: 0 }, edges)),
  );
  if (isStraight) yield undefined;
  const [columns = [], rows = []] = both.map(fansOf);
  const pairs = columns
    .flatMap((column) => rows.map((row) => ({ column, row, score: column.score * row.score })))
    .filter(({ column, row }) => Math.abs(column.lean + row.lean) < 0.35)
    .sort((one, other) => other.score - one.score);
  const [best] = pairs;
  const second = pairs.find(
    ({ column, row, score }) =>
      isOther(column, best!.column) && isOther(row, best!.row) && score > best!.score / 30,
  );
  for (const pair of [best, second]) {
    const isTurned = pair && !(isSquareOn(pair.column) && isSquareOn(pair.row));
    const view = isTurned && viewOf(pair.column, pair.row, middleX, middleY);
    if (view) yield view;
  }
  if (!isStraight) yield undefined;
}

function fansOf(edges: readonly Edge[]): Fan[] {
  const rough = scorer(edges, ROUGH_EDGES, 100);
  const all = LEANS.flatMap((lean) => SPREADS.map((spread) => rough(lean, spread)));
  const peaks: Fan[] = [];
  for (const fan of all.sort((one, other) => other.score - one.score)) {
    const isNear = ({ lean, spread }: Fan) =>
      Math.abs(lean - fan.lean) < 0.05 && Math.abs(spread - fan.spread) < 0.15;
    if (fan.score > 0 && !peaks.some(isNear) && peaks.push(fan) === MOST_FANS) break;
  }
  return peaks.map((peak) => sharpened(peak, edges));
}

const sharpened = (rough: Fan, edges: readonly Edge[]): Fan =>
  [150, 300, 600].reduce(
    (fan, bins) => climb(fan, scorer(edges, FINE_EDGES, bins), 0.7 / bins),
    rough,
  );

const isOther = (one: Fan, other: Fan) =>
  Math.abs(one.lean - other.lean) + Math.abs(one.spread - other.spread) > 0.02;

const isSquareOn = ({ lean, spread }: Fan) => Math.abs(lean) + Math.abs(spread) / 2 < 0.005;

/** Counts the edges on each line of a fan. The sharper the counts, the higher the score. */
function scorer(
  edges: readonly Edge[],
  most: number,
  bins: number,
): (lean: number, spread: number) => Fan {
  const counts = new Float32Array(4 * bins + 1);
  const flat = new Float32Array(3 * Math.min(most, edges.length));
  for (let at = 0; at < flat.length / 3; at++) {
    // The golden ratio spreads a sample evenly, and keeps step with no grid.
    const { across, along, slope } =
      edges[edges.length > most ? Math.floor(((at * 0.618034) % 1) * edges.length) : at]!;
    flat.set([across, along, slope], at * 3);
  }
  return (lean, spread) => {
    counts.fill(0);
    for (let at = 0; at < flat.length; at += 3) {
      const along = flat[at + 1]!;
      const line = (flat[at]! - lean * along) / (1 + spread * along);
      if (Math.abs(flat[at + 2]! - lean - line * spread) > 0.2 || Math.abs(line) >= 2) continue;
      const place = (line + 2) * bins;
      const bin = Math.floor(place);
      counts[bin]! += 1 - place + bin;
      counts[bin + 1]! += place - bin;
    }
    let score = 0;
    for (let bin = 3; bin < counts.length; bin++) {
      const rise = counts[bin]! + counts[bin - 1]! - counts[bin - 2]! - counts[bin - 3]!;
      score += rise * rise;
    }
    return { lean, spread, score };
  };
}

function climb(from: Fan, rate: ReturnType<typeof scorer>, step: number): Fan {
  let best = rate(from.lean, from.spread);
  for (let last: Fan | undefined; best !== last; ) {
    last = best;
    for (const lean of [-step, 0, step]) {
      for (const spread of [-2 * step, 0, 2 * step]) {
        const next = lean || spread ? rate(last.lean + lean, last.spread + spread) : last;
        if (next.score > best.score) best = next;
      }
    }
  }
  return best;
}

/** The part between the outermost lines of two fans that cross the picture. */
function viewOf(column: Fan, row: Fan, middleX: number, middleY: number): Frame | undefined {
  const half = Math.max(middleX, middleY);
  const outermost = ({ lean, spread }: Fan, across: number, along: number) =>
    [-1, 1].map((side) => {
      const lines = [-along, along].map((end) => (across - side * lean * end) / (1 + spread * end));
      return side * Math.min(Math.max(...lines), across + 0.3);
    }) as [number, number];
  const [left, right] = outermost(column, middleX / half, middleY / half);
  const [top, bottom] = outermost(row, middleY / half, middleX / half);
  const crossing = (x: number, y: number): Point => {
    const [lean, rise] = [column.lean + x * column.spread, row.lean + y * row.spread];
    const scale = half / (1 - lean * rise);
    return [middleX + (x + lean * y) * scale, middleY + (y + rise * x) * scale];
  };
  const corners: Corners = [
    crossing(left, top),
    crossing(right, top),
    crossing(right, bottom),
    crossing(left, bottom),
  ];
  if (!isConvex(corners)) return undefined;
  // Sizes are kept as they are in the middle of the picture.
  const project = projection({ width: 1, height: 1, corners });
  const [x, y] = project(0.5, 0.5);
  const length = ([toX, toY]: Point) => Math.hypot(toX - x, toY - y) * 100;
  const [width, height] = [length(project(0.51, 0.5)), length(project(0.5, 0.51))];
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (width * height)));
  return { width: Math.ceil(width * scale), height: Math.ceil(height * scale), corners };
}

/** Perspective bends nothing over so few pixels. */
const RUN = 16;

/** What lies outside the picture is white. */
export function straighten({ width, height, data }: Pixels, view: Frame): Pixels {
  const straight = new Uint8ClampedArray(view.width * view.height * 4).fill(255);
  const project = projection(view);
  for (let row = 0; row < view.height; row++) {
    for (let start = 0; start < view.width; start += RUN) {
      const [fromX, fromY] = project(start + 0.5, row + 0.5);
      const [toX, toY] = project(start + RUN + 0.5, row + 0.5);
      for (let step = 0; step < RUN && start + step < view.width; step++) {
        const x = fromX + ((toX - fromX) * step) / RUN - 0.5;
        const y = fromY + ((toY - fromY) * step) / RUN - 0.5;
        if (x < 0 || y < 0 || x >= width - 1 || y >= height - 1) continue;
        const right = x - Math.floor(x);
        const down = y - Math.floor(y);
        const from = (Math.floor(y) * width + Math.floor(x)) * 4;
        const to = (row * view.width + start + step) * 4;
        for (let channel = 0; channel < 3; channel++) {
          const at = from + channel;
          const above = data[at]! * (1 - right) + data[at + 4]! * right;
          const below = data[at + width * 4]! * (1 - right) + data[at + width * 4 + 4]! * right;
          straight[to + channel] = above * (1 - down) + below * down;
        }
      }
    }
  }
  return { width: view.width, height: view.height, data: straight };
}
