// The Flood It search in WebAssembly SIMD. docs/solvers.md explains the method, and
// src/puzzles/flood/solve/plain/search.ts states it in short. An instance works on one board at a time.

import { Graph } from "./graph";
import { Regions } from "./regions";
import { Search } from "./search";
import { resetHeap } from "./set";

let regions: Regions | null = null;
let search: Search | null = null;

/**
 * Forgets the last board, and makes room for the next one's graph. It gives the place of a
 * `Regions`, whose first five fields are the places of the lists that the host is to write.
 */
export function newGraph(regionCount: i32, colorCount: i32, neighborCount: i32, width: i32): usize {
  resetHeap(regionCount);
  regions = new Regions(regionCount, colorCount, neighborCount, width);
  return changetype<usize>(regions);
}

/** Finds a first answer for the graph that was written. */
export function begin(memoryLimit: i32): void {
  search = new Search(new Graph(regions!), memoryLimit);
}

/** Searches for a few milliseconds, and tells whether there is more to do. */
export function advance(): bool {
  return search!.advance();
}

/** The place of the best solution so far. */
export function bestMoves(): usize {
  return changetype<usize>(search!.best.moves);
}

export function bestLength(): i32 {
  return search!.best.length;
}

export function lowerBound(): i32 {
  return search!.lowerBound;
}
