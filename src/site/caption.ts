import t from "#text/play";
import { addDays, type Day, dayAt, dayStart } from "../core/days.ts";
import type { Match } from "../player/match.ts";
import type { State } from "../player/run.ts";
import { button, type Child, h, icon, spoken } from "../ui/dom.ts";
import { DOWN } from "../ui/icons.ts";
import { DAILY_PATH } from "./routes.ts";
import { siteUrl } from "./shell.ts";

export function countdown(now: number): string {
  const opens = dayStart(addDays(dayAt(now), 1));
  const clock = new Date(opens - now + 999).toISOString().slice(11, 19);
  return t.nextIn(clock, t.format.localTime(opens));
}

/** Counts down on today's board; on any other day's, offers today's. */
export function dailyCaption({ match, run }: State, day: Day, now: number): Child[] {
  const today = dayAt(now);
  const year = day.slice(0, 4) === today.slice(0, 4) ? undefined : "numeric";
  const date = t.format.date(day, { weekday: "short", month: "short", day: "numeric", year });
  const href = siteUrl(`${DAILY_PATH[match.start.game]}#date=${today}`);
  return [
    h("b", {}, date, day < today && run.began !== day && ` · ${t.practice}`),
    day === today ? h("span", { role: "timer" }, countdown(now)) : h("a", { href }, t.playToday),
  ];
}

export function freeCaption({ start }: Match, onChange: () => void): Child[] {
  const colors = start.game === "flood" && ` · ${t.colorCount(new Set(start.cells).size)}`;
  const size = `${start.width}×${start.height}`;
  return [button("", onChange, size, colors, spoken(`. ${t.changeBoard}`), icon(DOWN))];
}
