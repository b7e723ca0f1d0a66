import t from "#text/play";
import { addDays, type Day, dayAt, dayStart } from "../../core/days.ts";
import { type DailyMatch, daily, dayId, isInTime } from "../../player/modes/daily.ts";
import type { Services } from "../../player/play/match.ts";
import { dailyPath, gameName, LISTED, levelsPath } from "../../puzzles/names.ts";
import { h } from "../dom.ts";
import type { ModeFace } from "../face.ts";
import { NEXT_LEVEL, nextButton, siteUrl } from "../routes.ts";

export function countdown(now: number): string {
  const opens = dayStart(addDays(dayAt(now), 1));
  const clock = new Date(opens - now + 999).toISOString().slice(11, 19);
  return t.nextIn(clock, t.format.localTime(opens));
}

export function dayName(day: Day, today: Day): string {
  const year = day.slice(0, 4) === today.slice(0, 4) ? undefined : "numeric";
  return t.format.date(day, { weekday: "short", month: "short", day: "numeric", year });
}

/** With its date, since the plain page may open yesterday's game. */
const pathTo = (puzzleId: string, day: Day): string => `${dailyPath(puzzleId)}#date=${day}`;

/** The way to one of today's boards that is yet to be finished, this puzzle's before the others'. */
export function nextDaily(puzzleId: string, { saves, now }: Services): HTMLElement | undefined {
  const today = dayAt(now());
  const waiting = [puzzleId, ...LISTED].find((id) => !saves.get("result", dayId(id, today)));
  return waiting ? nextButton(pathTo(waiting, today), t.todays(gameName(waiting))) : undefined;
}

export const dailyFace: ModeFace<DailyMatch> = {
  mode: daily,
  title: ({ day }) => t.format.date(day, { dateStyle: "long" }),
  address: ({ puzzle, day }) => [dailyPath(puzzle.id), `#date=${day}`],
  // It counts down on today's board, and on any other day's offers today's.
  caption({ match: { puzzle, day }, run, result }, { now }) {
    const today = dayAt(now());
    const isPractice = day < today && !(result?.counted ?? isInTime(day, run, today));
    return [
      h("b", {}, dayName(day, today), isPractice && ` · ${t.practice}`),
      day === today
        ? h("span", { role: "timer" }, countdown(now()))
        : h("a", { href: siteUrl(pathTo(puzzle.id, today)) }, t.playToday),
    ];
  },
  next: ({ match: { puzzle } }, site) =>
    nextDaily(puzzle.id, site) ??
    (puzzle.loadLevels && nextButton(levelsPath(puzzle.id) + NEXT_LEVEL, t.nextLevel)),
  hasNewBoard: true,
};
