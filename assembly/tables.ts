// The graph of regions, rearranged for the loops that move a block of states.

import { allocate, unset, View } from "./memory";
import { colorCount, colorOf, firstNeighbor, neighbors, regionCount } from "./regions";

/** A region and four of its neighbors. One with more has several; one with fewer repeats its last. */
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

/** How many 128-bit vectors hold one bit for each region. */
export let vectorCount = 0;
/** The regions from `a` up to `b` have the borders from `firstBorder[a]` up to `firstBorder[b]`. */
export let firstBorder = unset<Border>();
/** No region below `end` has a neighbor at or past `endAfterStep[end]`. */
export let endAfterStep = unset<i32>();
/** By color: its regions, farthest first. Region 0, the flood, only ends the list. */
export let regionsOf = unset<View<i32>>();
/** By color: the regions that touch it, listed in the same way. */
export let touching = unset<View<i32>>();

export function buildTables(): void {
  vectorCount = (regionCount + 127) / 128;
  listBorders();
  listByColor();
}

function listBorders(): void {
  firstBorder = allocate<Border>(regionCount + 1);
  endAfterStep = allocate<i32>(regionCount + 1);
  const mostBorders = regionCount + firstNeighbor[regionCount] / 4;
  let border = changetype<Border>(allocate<u8>(mostBorders * offsetof<Border>()));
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
  const colorsBeside = allocate<u64>(regionCount);
  for (let region = 0; region < regionCount; region++) {
    let colors: u64 = 0;
    for (let at = firstNeighbor[region]; at < firstNeighbor[region + 1]; at++) {
      colors |= (<u64>1) << colorOf[neighbors[at]];
    }
    colorsBeside[region] = colors;
  }
  regionsOf = allocate<View<i32>>(colorCount);
  touching = allocate<View<i32>>(colorCount);
  const lists = allocate<i32>(regionCount + firstNeighbor[regionCount] + 2 * colorCount);
  let length = 0;
  for (let color = 0; color < colorCount; color++) {
    regionsOf[color] = lists.from(length);
    for (let region = regionCount - 1; region > 0; region--) {
      lists[length] = region;
      length += i32(colorOf[region] === color);
    }
    lists[length++] = 0;
    touching[color] = lists.from(length);
    for (let region = regionCount - 1; region > 0; region--) {
      lists[length] = region;
      length += <i32>(colorsBeside[region] >> color) & 1;
    }
    lists[length++] = 0;
  }
}
