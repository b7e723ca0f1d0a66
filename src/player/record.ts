import { addDays, type Day, isDay } from "../core/days.ts";
import type { DayResult, Saves } from "./storage/saves.ts";

export const FIRST_DAY: Day = "2026-01-01";

/** Results at par, then one, two and three over, then all the rest. */
const BARS = 5;

export interface Stats {
  readonly played: number;
  /** From 0 to 1, among the results whose par is proven. Absent if there are none. */
  readonly shareAtPar: number | undefined;
  readonly streak: number;
  readonly bestStreak: number;
  readonly overPar: readonly number[];
}

export function resultsOf(saves: Saves, puzzleId: string): Map<Day, DayResult> {
  const results = new Map<Day, DayResult>();
  for (const id of saves.ids("result", puzzleId).sort()) {
    const day = id.slice(puzzleId.length + 1);
    const result = saves.get("result", id);
    if (result && isDay(day)) results.set(day, result);
  }
  return results;
}

/** Derived afresh each time from results in date order, so it cannot drift. Practice is left out. */
export function statsOf(results: ReadonlyMap<Day, DayResult>, today: Day): Stats {
  const overPar: number[] = Array(BARS).fill(0);
  const streakEnding = new Map<Day, number>();
  for (const [day, { counted, moves, par }] of results) {
    if (!counted) continue;
    streakEnding.set(day, (streakEnding.get(addDays(day, -1)) ?? 0) + 1);
    if (par !== undefined) overPar[Math.min(moves - par, BARS - 1)]! += 1;
  }
  const rated = overPar.reduce((sum, count) => sum + count);
  return {
    played: streakEnding.size,
    shareAtPar: rated ? overPar[0]! / rated : undefined,
    streak: streakEnding.get(today) ?? streakEnding.get(addDays(today, -1)) ?? 0,
    bestStreak: Math.max(0, ...streakEnding.values()),
    overPar,
  };
}
