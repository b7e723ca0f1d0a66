import { stars } from "../../core/rules.ts";
import type { LevelMatch } from "../modes/level.ts";
import type { Finish, Saves } from "../storage/saves.ts";
import { progressOn } from "./progress.ts";

export interface Milestone {
  /** Every level is finished, or has three stars. */
  readonly kind: "chapter" | "perfect";
  /** By level of the chapter. */
  readonly stars: readonly number[];
}

/** What a win has just completed. `bestBefore` is the level's best finish until that win. */
export function milestoneOf(
  saves: Saves,
  match: LevelMatch,
  bestBefore: Finish | undefined,
): Milestone | undefined {
  const earned = match.chapterLevels?.().map((level) => progressOn(saves, level).stars);
  if (!earned) return undefined;
  const before = bestBefore ? stars(bestBefore.moves, match.par!) : 0;
  const least = Math.min(...earned);
  if (least === 3 && before < 3) return { kind: "perfect", stars: earned };
  return least > 0 && before === 0 ? { kind: "chapter", stars: earned } : undefined;
}
