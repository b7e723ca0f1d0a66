// From parent rows to child rows, by way of blocks.

import {
  allocateBlock,
  allocateColumns,
  children,
  findBounds,
  lanesWithBound,
  playPaidMoves,
} from "./block";
import { allocate, unset } from "./memory";
import { colorCount, regionCount } from "./regions";
import { allocateRows, BOUND_SHIFT, COLOR_BITS, Row, Rows } from "./row";
import { vectorCount } from "./tables";
import { transpose } from "./transpose";

/** The children made since `clearBrood`. */
export let brood = unset<Row>();
export let broodCount = 0;
let broodRows = changetype<Rows>(0);

let parents = unset<v128>();
let firstParent = 0;
/** The parents are taken in groups of eight, a byte of each column. */
let groupCount = 0;
let groups = unset<u8>();
let colors = unset<u8>();

export function allocateBrood(capacity: i32): void {
  allocateBlock();
  parents = allocateColumns();
  groups = allocate<u8>(16);
  colors = allocate<u8>(16);
  brood = allocate<Row>(capacity);
  broodRows = allocateRows(capacity);
  clearBrood();
}

export function clearBrood(): void {
  broodCount = 0;
}

/** Takes up to 128 rows of a layer as parents, and tells how many blocks their children fill. */
export function loadParents(layer: Rows, first: i32, count: i32): i32 {
  for (let vector = 0; vector < vectorCount; vector++) {
    const tile = parents.from(128 * vector);
    for (let lane = 0; lane < count; lane++) tile[lane] = layer[first + lane].vectors[vector];
    tile.from(count).clear(128 - count);
    transpose(tile);
  }
  firstParent = first;
  groupCount = (count + 7) / 8;
  return (groupCount * colorCount + 15) / 16;
}

/**
 * Adds to the brood the children in one block whose bound is at most `most`. Gives the link of one
 * that floods the board, or -1.
 */
export function expandBlock(block: i32, most: i32): i32 {
  for (let byte = 0; byte < 16; byte++) {
    const pair = 16 * block + byte;
    groups[byte] = <u8>(pair < groupCount * colorCount ? pair / colorCount : 16);
    colors[byte] = <u8>(pair % colorCount);
  }
  playPaidMoves(
    parents,
    v128.load(changetype<usize>(groups)),
    v128.load(changetype<usize>(colors)),
  );
  const highest = findBounds(most);
  let survivors = i64x2(0, 0);
  for (let bound = 0; bound <= highest; bound++)
    survivors = v128.or(survivors, lanesWithBound[bound]);
  if (!v128.any_true(survivors)) return -1;
  children.from(regionCount).clear(128 * vectorCount - regionCount);
  for (let vector = 0; vector < vectorCount; vector++) transpose(children.from(128 * vector));
  const first = broodCount;
  for (let bound = 0; bound <= highest; bound++) {
    addChildren(i64x2.extract_lane(lanesWithBound[bound], 0), 0, bound);
    addChildren(i64x2.extract_lane(lanesWithBound[bound], 1), 64, bound);
  }
  return v128.any_true(lanesWithBound[0]) ? broodRows[first].link : -1;
}

function addChildren(lanes: u64, firstLane: i32, bound: i32): void {
  for (; lanes !== 0; lanes &= lanes - 1) {
    const lane = firstLane + <i32>ctz(lanes);
    const parent = firstParent + 8 * groups[lane >> 3] + (lane & 7);
    const child = broodRows[broodCount];
    child.link = (parent << COLOR_BITS) | colors[lane >> 3];
    child.rank = bound << BOUND_SHIFT;
    for (let vector = 0; vector < vectorCount; vector++) {
      child.vectors[vector] = children[128 * vector + lane];
    }
    brood[broodCount++] = child;
  }
}
