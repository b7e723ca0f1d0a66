// Evenly spaced columns and rows, grown from one blob that is taken for a tile.
import { type Box, mean } from "../pixels.ts";

/** Along one direction: the middle of tile 0, the distance between tiles, and a tile's length. */
interface Axis {
  readonly origin: number;
  readonly pitch: number;
  readonly tile: number;
}

/** The first and last tile that a blob takes up along an axis. */
type Span = readonly [first: number, last: number];

export interface Fit {
  readonly blob: Box;
  readonly columns: Span;
  readonly rows: Span;
}

export interface Lattice {
  readonly across: Axis;
  readonly down: Axis;
  /** The blobs that are a tile, a run of fused tiles, or a shape in the middle of a tile. */
  readonly fits: readonly Fit[];
}

type Ends = (box: Box) => readonly [from: number, to: number];
const ACROSS: Ends = (box) => [box.left, box.right];
const DOWN: Ends = (box) => [box.top, box.bottom];

/** The least share of the pitch that a tile fills. */
const LEAST_FILL = 0.25;
const MOST_STRETCH = 2.2;

const slack = (length: number) => 1 + length * 0.05;

export function latticeFrom(seed: Box, blobs: readonly Box[]): Lattice | undefined {
  const width = seed.right - seed.left;
  const height = seed.bottom - seed.top;
  const near = blobs.filter(
    (blob) =>
      blob.right - blob.left > width - 2 * slack(width) &&
      blob.bottom - blob.top > height - 2 * slack(height) &&
      Math.max(seed.left - blob.left, blob.right - seed.right) < 6 * width &&
      Math.max(seed.top - blob.top, blob.bottom - seed.bottom) < 6 * height,
  );
  let across = guessAxis(seed, near, ACROSS);
  let down = guessAxis(seed, near, DOWN);
  if (!across || !down) return undefined;
  if (Math.max(across.pitch / down.pitch, down.pitch / across.pitch) > MOST_STRETCH)
    return undefined;

  // An error in the pitch adds up with distance, so each round corrects it and then looks further.
  let fits: Fit[] = [];
  for (let reach = 2; reach <= 128; reach *= 2) {
    const found = fitsOf(blobs, across, down, reach);
    if (found.length === fits.length && reach > 8) break;
    fits = found;
    across = refit(
      across,
      fits.map(({ blob, columns }) => [ACROSS(blob), columns]),
    );
    down = refit(
      down,
      fits.map(({ blob, rows }) => [DOWN(blob), rows]),
    );
  }
  return { across, down, fits };
}

/** The pitch at which the most blobs begin and end as the seed does, whole tiles away from it. */
function guessAxis(seed: Box, near: readonly Box[], ends: Ends): Axis | undefined {
  const [from, to] = ends(seed);
  const tile = to - from;
  const alike = new Map<number, { start: number; end: number; count: number }>();
  for (const [start, end] of near.map(ends)) {
    const key = start * 2 ** 14 + end;
    alike.set(key, { start: start - from, end: end - to, count: (alike.get(key)?.count ?? 0) + 1 });
  }
  const shifts = [...alike.values()];
  const pitches = new Set(
    shifts
      .flatMap(({ start, end }) => [start, end, start / 2, end / 2].map(Math.abs))
      .filter((pitch) => pitch > tile - slack(tile) && pitch * LEAST_FILL < tile),
  );
  let best: Axis | undefined;
  let most = 0;
  for (const pitch of pitches) {
    const miss = (shift: number) => Math.abs(shift - Math.round(shift / pitch) * pitch);
    let votes = 0;
    for (const { start, end, count } of shifts) {
      if (Math.abs(start) + Math.abs(end) < pitch / 2) continue;
      votes += count * Math.max(0, 1 - (miss(start) + miss(end)) / (3 * slack(tile)));
    }
    // Where two pitches explain the same blobs, the smaller is a fraction of the true one.
    votes *= pitch ** 0.25;
    if (votes > most) [most, best] = [votes, { origin: (from + to) / 2, pitch, tile }];
  }
  return best;
}

function spanOf({ origin, pitch, tile }: Axis, from: number, to: number): Span | undefined {
  if (to - from < pitch * LEAST_FILL) return undefined;
  const extra = to - from < pitch ? 0 : Math.round((to - from - tile) / pitch);
  const start = (from + to - extra * pitch) / 2 - origin;
  const first = Math.round(start / pitch);
  const isCentered = Math.abs(start - first * pitch) <= slack(pitch);
  const length = to - from - extra * pitch;
  const isWhole = Math.abs(length - tile) <= 2 * slack(pitch) || (extra === 0 && length < pitch);
  return isCentered && isWhole ? [first, first + extra] : undefined;
}

function fitsOf(blobs: readonly Box[], across: Axis, down: Axis, reach: number): Fit[] {
  const fits: Fit[] = [];
  for (const blob of blobs) {
    const columns = spanOf(across, blob.left, blob.right);
    if (!columns || columns[0] < -reach || columns[1] > reach) continue;
    const rows = spanOf(down, blob.top, blob.bottom);
    if (rows && rows[0] >= -reach && rows[1] <= reach) fits.push({ blob, columns, rows });
  }
  return fits;
}

/** The least-squares line through the blobs' middles, which do not depend on a shape's size. */
function refit(axis: Axis, fits: readonly (readonly [ends: Span, tiles: Span])[]): Axis {
  const places = fits.map(([ends]) => mean(ends));
  const indexes = fits.map(([, tiles]) => mean(tiles));
  const [place, index] = [mean(places), mean(indexes)];
  const spread = mean(indexes.map((at) => (at - index) ** 2));
  if (!(spread > 0.1)) return axis;
  const pitch = mean(indexes.map((at, fit) => (at - index) * (places[fit]! - place))) / spread;
  // Blobs that fit by chance may pull it far off, which no correction needs.
  if (Math.abs(pitch - axis.pitch) > axis.pitch / 4) return axis;
  return { origin: place - index * pitch, pitch, tile: axis.tile };
}
