import type { Search, SearchLimits } from "../../core/search.ts";
import { searchPlain } from "./plain.ts";
import { findRegions } from "./regions.ts";
import type { FloodBoard } from "./rules.ts";

const DEFAULT_MEMORY_LIMIT = 128 * 2 ** 20;

/** Searches for the fewest moves that flood a board, from any position. */
export function* searchFlood(board: FloodBoard, limits: SearchLimits = {}): Search {
  return yield* searchPlain(findRegions(board), limits.memoryLimit ?? DEFAULT_MEMORY_LIMIT);
}
