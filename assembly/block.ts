// A block is 128 states turned on their side: a column for each region, a lane for each state.
// One vector operation then moves all of them.

import { allocate, unset, View } from "./memory";
import { colorCount, colorOf, regionCount } from "./regions";
import { endAfterStep, firstBorder, regionsOf, touching, vectorCount } from "./tables";

export type Columns = View<v128>;

/** The block after its paid move and the free ones. */
export let children = unset<v128>();
/** For each bound, the lanes that have it. */
export let lanesWithBound = unset<v128>();

let ahead = unset<v128>();
let behind = unset<v128>();
/** By color: the lanes in which it has had its free move. */
let cleared = unset<v128>();

/** The lanes still being worked on. */
let live = i64x2(0, 0);
/** In the live lanes, all regions below `start` are reached, and none from `end` on. */
let start = 0;
let end = 0;

/** A path crosses at most one border for each cell, so no bound on a 100×100 board is past 198. */
const BOUND_COUNT = 256;

export function allocateColumns(): Columns {
  return allocate<v128>(128 * vectorCount);
}

export function allocateBlock(): void {
  children = allocateColumns();
  ahead = allocateColumns();
  behind = allocateColumns();
  cleared = allocate<v128>(colorCount);
  lanesWithBound = allocate<v128>(BOUND_COUNT);
}

/**
 * Makes the children of `parents`. Byte `i` of a column, eight lanes, takes the parents in byte
 * `groups[i]` and plays `colors[i]`. Lanes that gain nothing are left out from here on.
 */
export function playPaidMoves(parents: Columns, groups: v128, colors: v128): void {
  const played = behind;
  const playing = cleared;
  for (let color = 0; color < colorCount; color++) {
    playing[color] = i8x16.eq(colors, i8x16.splat(<i8>color));
  }
  for (let region = 0; region < regionCount; region++) {
    const column = i8x16.swizzle(parents[region], groups);
    children[region] = column;
    ahead[region] = column;
    played[region] = v128.and(column, playing[colorOf[region]]);
  }
  live = children[1];
  start = 1;
  end = regionCount;
  while (!v128.any_true(children[end - 1])) end--;
  advanceStart(children, ahead);
  spread(played, children);
  live = i64x2(0, 0);
  for (let region = start; region < end; region++) {
    live = v128.or(live, v128.xor(children[region], ahead[region]));
  }
  cleared.clear(colorCount);
  playFreeMoves(children);
}

/**
 * Sorts the children by their bound: how many steps they need if each step plays all colors at
 * once. Those that need more than `most` are left out. Gives the highest bound tried.
 */
export function findBounds(most: i32): i32 {
  let now = ahead;
  let next = behind;
  now.copy(children, regionCount);
  start = 1;
  for (let bound = 0; bound <= most; bound++) {
    let finished = live;
    for (let color = 0; color < colorCount; color++) finished = v128.and(finished, cleared[color]);
    lanesWithBound[bound] = finished;
    live = v128.andnot(live, finished);
    if (bound === most || !v128.any_true(live)) return bound;
    advanceStart(now, next);
    spread(now, next);
    playFreeMoves(next);
    const spare = now;
    now = next;
    next = spare;
  }
  return most;
}

function advanceStart(columns: Columns, spare: Columns): void {
  let region = start;
  for (; region < regionCount && !v128.any_true(v128.andnot(live, columns[region])); region++) {
    spare[region] = columns[region];
  }
  start = region;
}

/** Adds to `target` the neighbors of the regions in `source`. */
function spread(source: Columns, target: Columns): void {
  end = endAfterStep[end];
  const last = firstBorder[end];
  for (let border = firstBorder[start]; border !== last; border = border.next) {
    const near = v128.or(columnAt(source, border.first), columnAt(source, border.second));
    const far = v128.or(columnAt(source, border.third), columnAt(source, border.fourth));
    const address = changetype<usize>(target) + border.region;
    v128.store(address, v128.or(v128.load(address), v128.or(near, far)));
  }
}

function columnAt(columns: Columns, offset: u32): v128 {
  return v128.load(changetype<usize>(columns) + offset);
}

/** Plays each color in the lanes that have reached all of it, until none is left to play. */
function playFreeMoves(columns: Columns): void {
  const first = start;
  for (let color = 0, idle = 0; idle < colorCount; idle++) {
    let lanes = v128.andnot(live, cleared[color]);
    for (
      let list = regionsOf[color];
      list[0] >= first && v128.any_true(lanes);
      list = list.from(1)
    ) {
      lanes = v128.and(lanes, columns[list[0]]);
    }
    if (v128.any_true(lanes)) {
      cleared[color] = v128.or(cleared[color], lanes);
      end = max(end, touching[color][0] + 1);
      for (let list = touching[color]; list[0] >= first; list = list.from(1)) {
        columns[list[0]] = v128.or(columns[list[0]], lanes);
      }
      idle = 0;
    }
    color = color + 1 === colorCount ? 0 : color + 1;
  }
}
