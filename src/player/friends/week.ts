import { addDays, type Day } from "../../core/days.ts";
import { range } from "../../core/grid.ts";
import { dayId } from "../modes/daily.ts";
import type { Friend, Saves } from "../storage/saves.ts";
import { migrateNames } from "./names.ts";
import { friendsOn, isPractice } from "./standings.ts";

export interface WeekRow {
  /** Absent for this player. */
  readonly name?: string;
  /** For each day, the moves taken, and whether nobody took fewer on a day with company. */
  readonly days: readonly ({ readonly moves: number; readonly isWin: boolean } | undefined)[];
  readonly wins: number;
}

export const weekUpTo = (today: Day): Day[] => range(7).map((index) => addDays(today, index - 6));

/** The results that counted on some days, most wins first. Empty, if no friend has one. */
export function weekAmongFriends(
  saves: Saves,
  puzzleId: string,
  days: readonly Day[],
  scoreOf = (_day: Day, route: Friend["route"]): number | undefined => route.length,
): WeekRow[] {
  migrateNames(saves);
  const ids = days.map((day) => dayId(puzzleId, day));
  const tables = ids.map((id) => friendsOn(saves, id).filter((friend) => !isPractice(friend)));
  const own = ids.map((id) => saves.get("result", id));
  const names = new Map(tables.flat().map(({ player, name }) => [player, name]));
  if (names.size === 0) return [];
  const movesOf = (day: number, id: number) => {
    const friend = tables[day]!.find(({ player }) => player === id);
    return friend && scoreOf(days[day]!, friend.route);
  };
  const rows = [
    { counts: own.map((result) => (result?.counted ? result.moves : undefined)) },
    ...[...names].map(([id, name]) => ({
      name,
      counts: days.map((_, day) => movesOf(day, id)),
    })),
  ];
  const fewest = days.map((_, day) => {
    const played = rows.flatMap(({ counts }) => counts[day] ?? []);
    return played.length > 1 ? Math.min(...played) : undefined;
  });
  return rows
    .map(({ counts, ...who }) => {
      const cells = counts.map((moves, day) =>
        moves === undefined ? undefined : { moves, isWin: moves === fewest[day] },
      );
      return { ...who, days: cells, wins: cells.filter((cell) => cell?.isWin).length };
    })
    .sort((a, b) => b.wins - a.wins);
}
