// The places in a picture that may be a board, by the blobs that keep step.
import { MAX_SIDE, range, type Size } from "../../core/grid.ts";
import { areaOf, type Box, heightOf, widthOf } from "../pixels.ts";
import type { Candidate, Evidence } from "./candidate.ts";
import { type Fit, type Lattice, latticeFrom } from "./lattice.ts";

const MOST_SEEDS = 160;
const SEEDS_PER_SIZE = 6;
/** A blob of more tiles than this is an area. */
const MOST_FUSED = 6;
/** What a cell adds to the worth of a rectangle that holds it. */
const WORTH: Record<Evidence, number> = { tile: 1, area: -0.3, none: -0.7 };

const tilesOf = ({ columns, rows }: Fit) => (columns[1] - columns[0] + 1) * (rows[1] - rows[0] + 1);

/** The best supported first. */
export function findFrames(blobs: readonly Box[], picture: Size): Candidate[] {
  const candidates: Candidate[] = [];
  const uses = new Map<Box, number>();
  for (const seed of seedsOf(blobs, picture)) {
    // A tile of two lattices already would only find them again.
    if ((uses.get(seed) ?? 0) >= 2) continue;
    const lattice = latticeFrom(seed, blobs);
    if (!lattice) continue;
    for (const { blob } of lattice.fits) {
      const isLikeSeed = Math.abs(Math.log(areaOf(blob) / areaOf(seed))) < 0.2;
      if (isLikeSeed) uses.set(blob, (uses.get(blob) ?? 0) + 1);
    }
    const island = islandOf(lattice);
    for (const part of island.fits.length < lattice.fits.length ? [lattice, island] : [lattice]) {
      const candidate = frameOf(part);
      if (candidate) candidates.push(candidate, ...withRowsPaired(candidate));
    }
  }
  return candidates.sort((one, other) => other.support - one.support);
}

/** A few blobs of each size that could be a tile. Sizes that are large and common come first. */
function seedsOf(blobs: readonly Box[], { width, height }: Size): Box[] {
  const sizes = new Map<string, Box[]>();
  for (const blob of blobs) {
    const sides = [widthOf(blob), heightOf(blob)] as const;
    if (Math.min(...sides) < Math.max(5, Math.max(...sides) / 2.2)) continue;
    if (sides[0] > width / 2 || sides[1] > height / 2) continue;
    const size = sides.map((side) => Math.round(Math.log(side) * 8)).join();
    if (!sizes.get(size)?.push(blob)) sizes.set(size, [blob]);
  }
  const weight = (alike: Box[]) => alike.length ** 1.5 * areaOf(alike[0]!);
  return [...sizes.values()]
    .sort((one, other) => weight(other) - weight(one))
    .flatMap((alike) => {
      const count = Math.min(SEEDS_PER_SIZE, Math.ceil(alike.length / 2));
      return range(count).map((at) => alike[Math.floor(((at + 0.5) * alike.length) / count)]!);
    })
    .slice(0, MOST_SEEDS);
}

/** The part around the seed that no line without tiles divides. Two boards may share a lattice. */
function islandOf(lattice: Lattice): Lattice {
  const tiles = lattice.fits.filter((fit) => tilesOf(fit) <= MOST_FUSED);
  const within = (axis: "columns" | "rows") => {
    const isUsed = (line: number) =>
      tiles.some((fit) => fit[axis][0] <= line && line <= fit[axis][1]);
    let [first, last] = [0, 0];
    while (isUsed(first - 1)) first--;
    while (isUsed(last + 1)) last++;
    return (fit: Fit) => fit[axis][1] >= first && fit[axis][0] <= last;
  };
  return { ...lattice, fits: lattice.fits.filter(within("columns")).filter(within("rows")) };
}

function frameOf({ across, down, fits }: Lattice): Candidate | undefined {
  if (fits.length < 4) return undefined;
  const extreme = (pick: typeof Math.min, of: (fit: Fit) => number) =>
    fits.reduce((most, fit) => pick(most, of(fit)), 0);
  const left = extreme(Math.min, (fit) => fit.columns[0]);
  const top = extreme(Math.min, (fit) => fit.rows[0]);
  const width = extreme(Math.max, (fit) => fit.columns[1]) - left + 1;
  const height = extreme(Math.max, (fit) => fit.rows[1]) - top + 1;

  // Blobs that keep step by chance are few and far between.
  if (width * height > 40 * fits.length + 400) return undefined;
  const evidence = new Array<Evidence>(width * height).fill("none");
  const support = new Float32Array(width * height);
  const isAlone = new Uint8Array(width * height);
  for (const fit of fits) {
    const tiles = tilesOf(fit);
    // A blob of many tiles counts for less than as many blobs, or half the pitch would do as well.
    const share = Math.min(areaOf(fit.blob), across.pitch * down.pitch) / tiles ** 0.75;
    for (let row = fit.rows[0]; row <= fit.rows[1]; row++) {
      for (let column = fit.columns[0]; column <= fit.columns[1]; column++) {
        const cell = (row - top) * width + column - left;
        support[cell] = Math.max(support[cell]!, share);
        if (evidence[cell] !== "tile") evidence[cell] = tiles > MOST_FUSED ? "area" : "tile";
        if (tiles === 1) isAlone[cell] = 1;
      }
    }
  }

  const box = worthiestBox(
    { width, height },
    evidence.map((seen) => WORTH[seen]),
  );
  const inside = range(areaOf(box)).map(
    (at) => (box.top + Math.floor(at / widthOf(box))) * width + box.left + (at % widthOf(box)),
  );
  if (inside.length < 4) return undefined;
  const sum = (values: ArrayLike<number>) =>
    inside.reduce((total, cell) => total + values[cell]!, 0);
  const x = (column: number) => across.origin + (left + column - 0.5) * across.pitch;
  const y = (row: number) => down.origin + (top + row - 0.5) * down.pitch;
  const corners = {
    left: x(box.left),
    top: y(box.top),
    right: x(box.right),
    bottom: y(box.bottom),
  };
  return {
    frame: { width: widthOf(box), height: heightOf(box), ...corners },
    // A few large blobs keep step by chance far more easily than many small ones.
    support: sum(support) * Math.sqrt(sum(isAlone)),
    evidenceAt(row, column) {
      const isInside = box.left + column >= 0 && box.left + column < width;
      return (isInside && evidence[(box.top + row) * width + box.left + column]) || "none";
    },
  };
}

/**
 * Cells twice as wide as high are suspect. A glossy tile is two blobs, one above the other, and a
 * word on each tile makes a row of its own, with an empty one between.
 */
function withRowsPaired({ frame, support, evidenceAt }: Candidate): Candidate[] {
  const down = heightOf(frame) / frame.height;
  if (Math.abs(widthOf(frame) / frame.width / down - 2) > 0.2) return [];
  const out = ((frame.height % 2) * down) / 2;
  const paired = {
    height: Math.ceil(frame.height / 2),
    top: frame.top - out,
    bottom: frame.bottom + out,
  };
  return [
    {
      frame: { ...frame, ...paired },
      support,
      evidenceAt: (row, column) => evidenceAt(row * 2, column),
    },
  ];
}

function worthiestBox({ width, height }: Size, worth: readonly number[]): Box {
  let best = { left: 0, top: 0, right: 0, bottom: 0 };
  let most = 0;
  for (let top = 0; top < height; top++) {
    // A box is better without a top row that has no tile, and most rows of a chance lattice have none.
    if (!worth.slice(top * width, (top + 1) * width).includes(WORTH.tile)) continue;
    const columns = new Float32Array(width);
    for (let bottom = top + 1; bottom <= Math.min(height, top + MAX_SIDE); bottom++) {
      let isAlive = false;
      for (let right = 1, left = 0, sum = 0; right <= width; right++) {
        columns[right - 1]! += worth[(bottom - 1) * width + right - 1]!;
        if (sum <= 0) left = right - 1;
        sum = Math.max(sum, 0) + columns[right - 1]!;
        if (sum > most) [most, best] = [sum, { left, top, right, bottom }];
        isAlive ||= sum > -2;
      }
      if (!isAlive) break;
    }
  }
  return best;
}
