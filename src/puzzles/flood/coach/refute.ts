// Short proofs that a position takes more than some number of moves.
import type { Reason } from "../../../core/coach.ts";
import { place, range } from "../../../core/grid.ts";
import { neighborsOfRegion, type Regions } from "../../../core/regions.ts";
import { type FloodBoard, regionsOf } from "../rules.ts";

/** Past these, nobody could check the reason by eye, and a hint would wait for it. */
const MOST_TILES = 3;
const MOST_MOVES = 8;
const MOST_REGIONS = 128;
const MOST_FLOODS = 2000;

/** A set of regions, one bit each. */
type Mask = bigint;

const bit = (region: number): Mask => 1n << BigInt(region);
const maskOf = (regions: Iterable<number>): Mask =>
  [...regions].reduce((mask, region) => mask | bit(region), 0n);
/** The last region of a set, which is its farthest from the flood. */
const farthestOf = (mask: Mask): number => mask.toString(2).length - 1;

function membersOf(mask: Mask): number[] {
  const members: number[] = [];
  for (let rest = mask; rest; rest ^= bit(members.at(-1)!)) members.push(farthestOf(rest));
  return members;
}

/** Every flood that exactly `moves` moves reach, each taking something, unless there are too many. */
function floodsAfter(regions: Regions, moves: number): Mask[] | undefined {
  const all = range(regions.colorOf.length);
  const beside = all.map((region) => maskOf(neighborsOfRegion(regions, region)));
  const byColor = regions.palette.map((_, color) =>
    maskOf(all.filter((region) => regions.colorOf[region] === color)),
  );
  let borders = new Map([[bit(0), beside[0]!]]);
  for (let made = 0; made < moves; made++) {
    const next = new Map<Mask, Mask>();
    for (const [flood, border] of borders) {
      // A flood that is complete stays so.
      if (!border) return [flood];
      for (const ofColor of byColor) {
        const grown = flood | (border & ofColor);
        if (grown === flood || next.has(grown)) continue;
        const taken = membersOf(border & ofColor);
        next.set(grown, taken.reduce((mask, region) => mask | beside[region]!, border) & ~grown);
      }
      if (next.size > MOST_FLOODS) return undefined;
    }
    borders = next;
  }
  return [...borders.keys()];
}

/** At most `size` regions, among which each of the sets has one. */
function oneOfEach(sets: readonly Mask[], size: number): number[] | undefined {
  if (sets.length === 0) return [];
  if (size === 1) {
    const common = sets.reduce((mask, set) => mask & set);
    return common ? [farthestOf(common)] : undefined;
  }
  for (const region of membersOf(sets[0]!)) {
    const chosen = bit(region);
    const others = sets.filter((set) => !(set & chosen));
    const rest = oneOfEach(others, size - 1);
    if (rest) return [region, ...rest];
  }
  return undefined;
}

/** The fewest regions, if they are few, that no `moves` moves take all of. */
function outOfReach(regions: Regions, moves: number): number[] | undefined {
  const count = regions.colorOf.length;
  if (regions.distanceOf[count - 1]! > moves) return [count - 1];
  const floods = moves <= MOST_MOVES && count <= MOST_REGIONS && floodsAfter(regions, moves);
  if (!floods) return undefined;
  // What each flood leaves out. The search tries each region of the first, so the smallest lead.
  const missed = floods
    .map((flood) => (bit(count) - 1n) ^ flood)
    .map((set) => ({ set, size: set.toString(2).replaceAll("0", "").length }))
    .sort((a, b) => a.size - b.size)
    .map(({ set }) => set);
  for (let size = 1; size <= MOST_TILES; size++) {
    const found = oneOfEach(missed, size);
    if (found) return found;
  }
  return undefined;
}

export function refute(board: FloodBoard, moves: number): Reason | undefined {
  const regions = regionsOf(board);
  if (new Set(regions.colorOf.subarray(1)).size > moves) return { kind: "colors" };
  const cells = outOfReach(regions, moves)?.map((region) => regions.cellOf[region]!);
  const tiles = cells?.sort((a, b) => a - b).map((cell) => place(board, cell));
  return tiles && { kind: "tiles", tiles };
}
