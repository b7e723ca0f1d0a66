// Short proofs that a position takes more than some number of moves.
import type { Reason } from "../../../core/coach.ts";
import { place } from "../../../core/grid.ts";
import { mapRegions, type Region } from "../regions.ts";
import type { QuiltBoard } from "../rules.ts";

/** Each region is walked from, and past this a hint would wait for that. */
const MOST_REGIONS = 200;

/** The region that is the most borders away from one. */
function farthestFrom(from: Region): { from: Region; to: Region; borders: number } {
  const distances = new Map([[from, 0]]);
  for (const [region, distance] of distances) {
    for (const next of region.neighbors) {
      if (!distances.has(next)) distances.set(next, distance + 1);
    }
  }
  const [to, borders] = [...distances].at(-1)!;
  return { from, to, borders };
}

export function refute(board: QuiltBoard, moves: number): Reason | undefined {
  const { all } = mapRegions(board);
  const colors = new Set(all.map(({ color }) => color));
  // One color stays: the goal, if there is one.
  colors.delete(board.goal ?? all[0]!.color);
  if (colors.size > moves) return { kind: "colors" };
  if (all.length > MOST_REGIONS) return undefined;
  const { from, to, borders } = all.map(farthestFrom).sort((a, b) => b.borders - a.borders)[0]!;
  // A shortest way between them enters and leaves the moved region once, so a move saves two at most.
  if (borders <= 2 * moves) return undefined;
  return { kind: "tiles", tiles: [from, to].map(({ middle }) => place(board, middle)) };
}
