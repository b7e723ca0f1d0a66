import play from "#text/play";
import text from "#text/record";
import result from "#text/result";
import type { Day } from "../../core/days.ts";
import type { WeekRow } from "../../player/friends/week.ts";
import { h, spoken } from "../dom.ts";
import type { RecordWords } from "../listings.ts";

type Words = Omit<RecordWords, "chart">;

const t = text.friends;
const { date } = play.format;

function rowOf({ name, days, wins }: WeekRow, { best, figure }: Words): HTMLElement {
  const who = name === undefined ? result.you : h("bdi", {}, name || play.friend);
  const cells = days.map((day) =>
    day?.isWin
      ? h("td", {}, h("b", {}, figure(day.moves), spoken(`, ${best}`)))
      : h("td", {}, day && figure(day.moves)),
  );
  return h("tr", {}, h("th", { scope: "row" }, who), ...cells, h("td", {}, `${wins}`));
}

/** Each day's counts. Its heading leads to that day's standings, with the replays. */
export function weekPanel(
  days: readonly Day[],
  rows: readonly WeekRow[],
  linkTo: (day: Day) => string,
  words: Words = { best: t.fewest, figure: String },
): HTMLElement {
  const heads = days.map((day) => {
    const label = date(day, { weekday: "long", month: "long", day: "numeric" });
    return h("a", { href: linkTo(day), "aria-label": label }, date(day, { weekday: "narrow" }));
  });
  const head = [t.name, ...heads, t.wins].map((name) => h("th", { scope: "col" }, name));
  const table = h("table", {}, h("tr", {}, ...head), ...rows.map((row) => rowOf(row, words)));
  return h("div", "week", h("h3", {}, t.title), rows.length ? table : h("p", "faint", t.none));
}
