import { type QuiltBoard, regionsOf } from "./rules.ts";

export const MAX_REGIONS = 500;
export const MAX_COLORS = 10;

/** Why a board cannot be played or solved. */
export type QuiltProblem = Readonly<
  | { code: "empty" }
  | { code: "too-many-colors"; found: number; limit: number }
  | { code: "too-many-regions"; found: number; limit: number }
>;

/** No move adds a region or a color, so a start within the limits stays within them. */
export function limitProblem(board: QuiltBoard): QuiltProblem | undefined {
  const colors = board.colors.length;
  if (colors > MAX_COLORS) return { code: "too-many-colors", found: colors, limit: MAX_COLORS };
  const found = regionsOf(board).length;
  if (found > MAX_REGIONS) return { code: "too-many-regions", found, limit: MAX_REGIONS };
  return found === 0 ? { code: "empty" } : undefined;
}
