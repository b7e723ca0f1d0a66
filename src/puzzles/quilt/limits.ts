import { neighborsOf } from "../../core/tiling.ts";
import { GAP, type QuiltBoard } from "./rules.ts";

export const MAX_REGIONS = 500;
export const MAX_COLORS = 10;

/** Why a board cannot be played or solved. */
export type QuiltProblem = Readonly<
  | { code: "empty" }
  | { code: "too-many-colors"; found: number; limit: number }
  | { code: "too-many-regions"; found: number; limit: number }
>;

function countRegions(board: QuiltBoard): number {
  const neighbors = neighborsOf(board);
  const unseen = [...board.cells];
  let count = 0;
  for (const [start, color] of unseen.entries()) {
    if (color === GAP) continue;
    count++;
    const found = [start];
    for (const cell of found) {
      if (unseen[cell] !== color) continue;
      unseen[cell] = GAP;
      found.push(...neighbors[cell]!);
    }
  }
  return count;
}

/** No move adds a region or a color, so a start within the limits stays within them. */
export function limitProblem(board: QuiltBoard): QuiltProblem | undefined {
  const colors = board.colors.length;
  if (colors > MAX_COLORS) return { code: "too-many-colors", found: colors, limit: MAX_COLORS };
  const found = countRegions(board);
  if (found > MAX_REGIONS) return { code: "too-many-regions", found, limit: MAX_REGIONS };
  return found === 0 ? { code: "empty" } : undefined;
}
