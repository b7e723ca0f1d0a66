// How far a player is along a row of levels. All of it is read from their runs and bests.
import { stars } from "../../core/rules.ts";
import type { LevelMatch } from "../modes/level.ts";
import { keep } from "../play/keeping.ts";
import { NEW_RUN, savedState, stateOf } from "../play/run.ts";
import type { Run, Saves } from "../storage/saves.ts";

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
 * not come back until the end. A replay does not move that place. When all are finished, the first
 * that is short of a star.
 */
export function levelToPlay(saves: Saves, levels: readonly LevelMatch[]): LevelMatch | undefined {
  const earned = levels.map((level) => progressOn(saves, level).stars);
  const runs = levels.map(({ id }) => saves.get("run", id));
  function firstBelow(limit: number, timeOf: (run: Run) => number | undefined) {
    // A finished level whose run has been pruned still counts, as played long ago.
    const times = runs.map((run, index) => (run && timeOf(run)) ?? Math.sign(earned[index]!));
    const latest = Math.max(...times);
    const from = latest ? times.lastIndexOf(latest) : 0;
    const order = [...levels.slice(from), ...levels.slice(0, from)];
    return order.find(({ number }) => earned[number - 1]! < limit);
  }
  return firstBelow(1, ({ wonAt, at }) => wonAt ?? at) ?? firstBelow(3, ({ at }) => at);
}

/** Sets a finished level up to be played again. Its best stays, and so does a game under way. */
export function clearIfWon(saves: Saves, level: LevelMatch, now: number): void {
  if (savedState(saves, level).status === "won") keep(saves, stateOf(level, NEW_RUN), now);
}
