import { DAY_MS, type Day, dayStart, isDay } from "../core/days.ts";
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
  const results = saves.results(puzzleId);
  const days = [...results.keys()].filter(isDay).sort();
  return new Map(days.map((day) => [day, results.get(day)!]));
}

/** Derived afresh each time from results in date order, so it cannot drift. Practice is left out. */
export function statsOf(results: ReadonlyMap<Day, DayResult>, today: Day): Stats {
  const overPar: number[] = Array(BARS).fill(0);
  // By the instant at which a day starts, since writing out thousands of dates is slow.
  const streakEnding = new Map<number, number>();
  for (const [day, { counted, moves, par }] of results) {
    if (!counted) continue;
    const start = dayStart(day);
    streakEnding.set(start, (streakEnding.get(start - DAY_MS) ?? 0) + 1);
    if (par !== undefined) overPar[Math.min(moves - par, BARS - 1)]! += 1;
  }
  const rated = overPar.reduce((sum, count) => sum + count);
  return {
    played: streakEnding.size,
    shareAtPar: rated ? overPar[0]! / rated : undefined,
    streak: streakEnding.get(dayStart(today)) ?? streakEnding.get(dayStart(today) - DAY_MS) ?? 0,
    bestStreak: Math.max(0, ...streakEnding.values()),
    overPar,
  };
}
