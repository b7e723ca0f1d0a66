import type { Search, SearchLimits } from "../../../core/search.ts";
import { DEFAULT_MEMORY_LIMIT } from "../../../core/search.ts";
import type { FloodBoard } from "../rules.ts";
import { hasKernel, searchWithKernel } from "./kernel.ts";
import { searchPlainly } from "./plain/search.ts";

/** Searches for the fewest moves that flood a board, from any position. */
export function searchFlood(board: FloodBoard, options: SearchLimits = {}): Search {
  const { memoryLimit = DEFAULT_MEMORY_LIMIT } = options;
  if (!hasKernel()) return searchPlainly(board, memoryLimit);
  return searchWithKernel(board, memoryLimit);
}
