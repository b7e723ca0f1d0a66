// The graph of regions, rearranged for the loops that move a block of states.

import { allocate, allocateRecords, unset } from "./memory";
import { colorCount, colorOf, firstNeighbor, neighbors, regionCount } from "./regions";

/** A region and four of its neighbors. One with more has several; one with fewer repeats some. */
@unmanaged
export class Border {
  // Byte offsets into an array of columns, which saves the hottest loop five shifts.
  region: u32;
  first: u32;
  second: u32;
  third: u32;
  fourth: u32;

  @inline
  get next(): Border {
    return changetype<Border>(changetype<usize>(this) + offsetof<Border>());
  }
}

/** Part of a list that runs from the farthest `region` to the nearest, and ends with region 0. */
@unmanaged
export class Entry {
  region: i32;
  /** In `crossingsOf`, the neighbor whose flooding reaches the region. */
  source: i32;

  @inline
  get next(): Entry {
    return changetype<Entry>(changetype<usize>(this) + offsetof<Entry>());
  }

  /** Makes a list one entry longer at its front, and gives the new front. */
  @inline
  prepend(region: i32, source: i32): Entry {
    const entry = changetype<Entry>(changetype<usize>(this) - offsetof<Entry>());
    entry.region = region;
    entry.source = source;
    return entry;
  }
}

/** How many 128-bit vectors hold one bit for each region. */
export let vectorCount = 0;
/** The regions from `a` up to `b` have the borders from `firstBorder[a]` up to `firstBorder[b]`. */
export let firstBorder = unset<Border>();
/** No region below `end` has a neighbor at or past `endAfterStep[end]`. */
export let endAfterStep = unset<i32>();
/** By color: its regions. */
export let regionsOf = unset<Entry>();
/** By color: the regions that touch it, once for each neighbor of that color. */
export let crossingsOf = unset<Entry>();

export function buildTables(): void {
  vectorCount = (regionCount + 127) / 128;
  listBorders();
  listByColor();
}

function listBorders(): void {
  firstBorder = allocate<Border>(regionCount + 1);
  endAfterStep = allocate<i32>(regionCount + 1);
  let border = allocateRecords<Border>(regionCount + firstNeighbor[regionCount] / 4);
  let end = 0;
  for (let region = 0; region < regionCount; region++) {
    firstBorder[region] = border;
    endAfterStep[region] = end;
    const last = firstNeighbor[region + 1] - 1;
    for (let at = firstNeighbor[region]; at <= last; at += 4) {
      border.region = 16 * region;
      border.first = 16 * neighbors[at];
      border.second = 16 * neighbors[min(at + 1, last)];
      border.third = 16 * neighbors[min(at + 2, last)];
      border.fourth = 16 * neighbors[min(at + 3, last)];
      border = border.next;
    }
    for (let at = firstNeighbor[region]; at <= last; at++) end = max(end, neighbors[at] + 1);
  }
  firstBorder[regionCount] = border;
  endAfterStep[regionCount] = regionCount;
}

function listByColor(): void {
  const regionCounts = allocate<i32>(colorCount);
  const crossingCounts = allocate<i32>(colorCount);
  regionCounts.clear(colorCount);
  crossingCounts.clear(colorCount);
  for (let region = 0; region < regionCount; region++) {
    regionCounts[colorOf[region]] += 1;
    crossingCounts[colorOf[region]] += firstNeighbor[region + 1] - firstNeighbor[region];
  }
  regionsOf = allocate<Entry>(colorCount);
  crossingsOf = allocate<Entry>(colorCount);
  for (let color = 0; color < colorCount; color++) {
    regionsOf[color] = emptyList(regionCounts[color]);
    crossingsOf[color] = emptyList(crossingCounts[color]);
  }
  for (let region = 1; region < regionCount; region++) {
    regionsOf[colorOf[region]] = regionsOf[colorOf[region]].prepend(region, 0);
    for (let at = firstNeighbor[region]; at < firstNeighbor[region + 1]; at++) {
      const color = colorOf[neighbors[at]];
      crossingsOf[color] = crossingsOf[color].prepend(region, neighbors[at]);
    }
  }
}

function emptyList(room: i32): Entry {
  const bytes = allocate<u8>((room + 1) * offsetof<Entry>());
  const end = changetype<Entry>(bytes.from(room * offsetof<Entry>()));
  end.region = 0;
  return end;
}
