import { addDays, type Day, dayAt, isDay } from "../../core/days.ts";
import type { Puzzle } from "../../core/puzzle.ts";
import type { Match } from "../play/match.ts";
import { type Mode, USUAL_TERMS } from "../play/match.ts";
import { finishOf } from "../play/run.ts";
import type { Run, Saves } from "../storage/saves.ts";

export interface DailyMatch extends Match {
  readonly day: Day;
}

export const dayId = (puzzleId: string, day: Day): string => `${puzzleId}:${day}`;

export function dailyMatch(puzzle: Puzzle, day: Day): DailyMatch {
  const start = puzzle.daily!(day);
  const par = puzzle.quickPar?.(start);
  return { puzzle, mode: daily, id: dayId(puzzle.id, day), start, par, day };
}

/** Whether a run of a day's board enters the record, if it is finished today. */
export const isInTime = (day: Day, { began }: Run, today: Day): boolean =>
  began === day && today <= addDays(day, 1);

/** Today, unless yesterday's daily is in mid-game, can still count, and has not been left for it. */
export function dayToPlay(saves: Saves, puzzleId: string, today: Day): Day {
  const yesterday = addDays(today, -1);
  const run = saves.get("run", dayId(puzzleId, yesterday));
  const isUnderWay =
    run?.began === yesterday &&
    // A restart since midnight is part of the game, not the end of it.
    (run.moves.length > 0 || (run.left && dayAt(run.at ?? 0) === today)) &&
    !saves.get("result", dayId(puzzleId, yesterday)) &&
    !saves.get("run", dayId(puzzleId, today))?.began;
  return isUnderWay ? yesterday : today;
}

/** A date's board, whose first finish is that day's result. */
export const daily: Mode<DailyMatch> = {
  ...USUAL_TERMS,
  id: "daily",
  allows: (aid, { puzzle }) => aid !== "undo" || !!puzzle.dailyHasUndo,
  record({ match: { id, day }, run, status, par, result }, { saves, now }) {
    if (!result && status === "won") {
      const at = now();
      const counted = isInTime(day, run, dayAt(at));
      saves.set("result", id, { ...finishOf(run), par, counted, at });
    } else if (result && result.par === undefined && par) {
      saves.set("result", id, { ...result, par });
    }
  },
  current: (puzzle, { saves, now }) =>
    dailyMatch(puzzle, dayToPlay(saves, puzzle.id, dayAt(now()))),
  reopen: (puzzle, key) => (puzzle.daily && isDay(key) ? dailyMatch(puzzle, key) : undefined),
};
