// A lower bound from the colors outside a patch. All colors but one must go, and a move can remove
// a color only when that color is down to one region.

import { countBits, lowestBit } from "../../../core/bits.ts";
import { type Graph, has } from "./graph.ts";
import type { Patch } from "./patches.ts";

/** Whether `moves` could be enough to leave one color, with the patch as a region of `color`. */
export function canClearColors(graph: Graph, patch: Patch, color: number, moves: number): boolean {
  const { colors, words, ofColor } = graph;
  if (moves > colors) return true;
  let [present, fewest] = [0, graph.count];
  for (let each = 0; each < colors; each++) {
    let regions = each === color ? 1 : 0;
    for (let word = 0; regions < 3 && word < words; word++) {
      regions += countBits(ofColor[each * words + word]! & ~patch.inside[word]!);
    }
    if (regions === 0) continue;
    present++;
    fewest = Math.min(fewest, regions);
  }
  const spare = moves - (present - 1);
  if (spare < 0) return false;
  // A color with two regions is down to one after a single spare move.
  if (spare >= 2 || spare >= fewest - 1) return true;
  for (let each = 0; spare === 1 && each < colors; each++) {
    if (canGather(graph, patch, each)) return true;
  }
  return false;
}

/** Whether the patch, or some region outside it, touches all the regions of a color outside it. */
function canGather(graph: Graph, { inside, edge }: Patch, color: number): boolean {
  const { words, ofColor, around, firstNeighbor, neighbors } = graph;
  let [member, untouched] = [-1, 0];
  for (let word = 0; word < words; word++) {
    const outside = ofColor[color * words + word]! & ~inside[word]!;
    if (outside) member = word * 32 + lowestBit(outside);
    untouched |= outside & ~edge[word]!;
  }
  if (member < 0) return false;
  if (!untouched) return true;
  for (let side = firstNeighbor[member]!; side < firstNeighbor[member + 1]!; side++) {
    const hub = neighbors[side]!;
    untouched = 0;
    for (let word = 0; !untouched && word < words; word++) {
      untouched = ofColor[color * words + word]! & ~inside[word]! & ~around[hub * words + word]!;
    }
    if (!untouched && !has(inside, 0, hub)) return true;
  }
  return false;
}
