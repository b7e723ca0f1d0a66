// How far a player is along a row of levels. All of it is read from their runs and bests.
import { stars } from "../../core/rules.ts";
import type { LevelMatch } from "../modes/level.ts";
import type { Saves } from "../storage/saves.ts";

export interface Progress {
  /** 0 until it is finished, and then 1 until its par is proven. */
  readonly stars: number;
  /** Whether the best finish took hints. */
  readonly isHinted: boolean;
}

export function progressOn(saves: Saves, { id, par }: LevelMatch): Progress {
  const best = saves.get("best", id);
  const earned = best && par !== undefined ? stars(best.moves, par) : Number(!!best);
  return { stars: earned, isHinted: !!best?.hints };
}

/**
 * The first unfinished level from the one played last, so that a level which was passed over does
 * not come back until the end. When all are finished, the first that is short of a star.
 */
export function levelToPlay(saves: Saves, levels: readonly LevelMatch[]): LevelMatch | undefined {
  const earned = levels.map((level) => progressOn(saves, level).stars);
  // A finished level whose run has been pruned still counts, as played long ago.
  const times = levels.map(
    ({ id }, index) => saves.get("run", id)?.at ?? Math.sign(earned[index]!),
  );
  const latest = Math.max(...times);
  const from = latest ? times.lastIndexOf(latest) : 0;
  const order = [...levels.slice(from), ...levels.slice(0, from)];
  const firstBelow = (limit: number) => order.find(({ number }) => earned[number - 1]! < limit);
  return firstBelow(1) ?? firstBelow(3);
}
