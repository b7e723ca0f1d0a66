import type { Search, SearchLimits } from "../../../core/search.ts";
import type { FloodBoard } from "../rules.ts";
import { hasKernel, searchWithKernel } from "./kernel.ts";
import { searchPlainly } from "./plain/search.ts";

/** With Node's own memory on top, a process stays under 200 MB. */
const DEFAULT_MEMORY_LIMIT = 120 * 2 ** 20;

/** Searches for the fewest moves that flood a board, from any position. */
export function searchFlood(board: FloodBoard, options: SearchLimits = {}): Search {
  const { memoryLimit = DEFAULT_MEMORY_LIMIT } = options;
  if (!hasKernel()) return searchPlainly(board, memoryLimit);
  return searchWithKernel(board, memoryLimit);
}
