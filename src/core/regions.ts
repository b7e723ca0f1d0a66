import type { Grid } from "./grid.ts";
import { neighborsOf } from "./tiling.ts";

/** A board as a graph of its one-color patches. The start's is region 0; nearer ones come first. */
export interface Regions {
  /** The board's color IDs. A search names a color by its place here, which leaves no gaps. */
  readonly palette: readonly number[];
  readonly colorOf: Int32Array;
  /** One cell of each region. */
  readonly cellOf: Int32Array;
  /** The fewest borders between each region and the start's. */
  readonly distanceOf: Int32Array;
  /** Region `r` has the neighbors from `firstNeighbor[r]` up to `firstNeighbor[r + 1]`. */
  readonly firstNeighbor: Int32Array;
  readonly neighbors: Int32Array;
}

export const neighborsOfRegion = ({ firstNeighbor, neighbors }: Regions, region: number) =>
  neighbors.subarray(firstNeighbor[region], firstNeighbor[region + 1]);

/**
 * The cells of a tile's region, nearest to that tile first, which it also marks in `isFound`. Every
 * move of a replay calls it, so it is lean.
 */
export function regionAt(
  board: Grid,
  start: number,
  isFound = new Uint8Array(board.cells.length),
): number[] {
  const { cells } = board;
  const neighbors = neighborsOf(board);
  const found = [start];
  isFound[start] = 1;
  for (const member of found) {
    for (const cell of neighbors[member]!) {
      if (isFound[cell] || cells[cell] !== cells[start]) continue;
      isFound[cell] = 1;
      found.push(cell);
    }
  }
  return found;
}

/** The sets of cells that are joined by steps, the largest first. */
export function connected(
  cells: readonly number[],
  stepsFrom: (cell: number) => readonly number[],
): number[][] {
  const left = new Set(cells);
  const regions: number[][] = [];
  for (const first of left) {
    left.delete(first);
    const region = [first];
    for (const cell of region) region.push(...stepsFrom(cell).filter((next) => left.delete(next)));
    regions.push(region);
  }
  return regions.sort((one, other) => other.length - one.length);
}

/** A hexagon has the most. */
const MOST_NEIGHBORS = 6;
const LISTS = 8;
const NONE = -1;

/**
 * The regions that can be reached from `start`, round the cells whose value is `wall`. A small
 * board is solved in a tenth of a millisecond, so this keeps to one allocation and plain loops.
 */
export function findRegions(grid: Grid, start: number, wall: number): Regions {
  const { cells } = grid;
  const touching = neighborsOf(grid);
  const room = cells.length + 1;
  const memory = new Int32Array((LISTS + MOST_NEIGHBORS) * room);
  const list = (index: number) => memory.subarray(index * room, (index + 1) * room);
  const [colorOf, cellOf, distanceOf, firstNeighbor] = [list(0), list(1), list(2), list(3)];
  const [members, firstMember] = [list(4), list(5)];
  const [regionOf, lastSeenFrom] = [list(6).fill(NONE), list(7).fill(NONE)];
  const neighbors = memory.subarray(LISTS * room);
  const palette: number[] = [];
  let count = 0;

  function addRegion(seed: number, distance: number): void {
    const [region, color] = [count++, cells[seed]!];
    const known = palette.indexOf(color);
    colorOf[region] = known < 0 ? palette.push(color) - 1 : known;
    cellOf[region] = seed;
    distanceOf[region] = distance;
    let end = firstMember[region]!;
    members[end++] = seed;
    regionOf[seed] = region;
    for (let at = end - 1; at < end; at++) {
      const around = touching[members[at]!]!;
      for (let side = 0; side < around.length; side++) {
        const cell = around[side]!;
        if (cells[cell] !== color || regionOf[cell] !== NONE) continue;
        regionOf[cell] = region;
        members[end++] = cell;
      }
    }
    firstMember[region + 1] = end;
  }

  addRegion(start, 0);
  let end = 0;
  for (let region = 0; region < count; region++) {
    lastSeenFrom[region] = region;
    for (let at = firstMember[region]!; at < firstMember[region + 1]!; at++) {
      const around = touching[members[at]!]!;
      for (let side = 0; side < around.length; side++) {
        const cell = around[side]!;
        if (cells[cell] === wall) continue;
        if (regionOf[cell] === NONE) addRegion(cell, distanceOf[region]! + 1);
        const other = regionOf[cell]!;
        if (lastSeenFrom[other] !== region) neighbors[end++] = other;
        lastSeenFrom[other] = region;
      }
    }
    firstNeighbor[region + 1] = end;
  }
  return {
    palette,
    colorOf: colorOf.subarray(0, count),
    cellOf: cellOf.subarray(0, count),
    distanceOf: distanceOf.subarray(0, count),
    firstNeighbor: firstNeighbor.subarray(0, count + 1),
    neighbors: neighbors.subarray(0, end),
  };
}
