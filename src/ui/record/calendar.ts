import play from "#text/play";
import t from "#text/record";
import { addDays, type Day, weekday } from "../../core/days.ts";
import { range, rows } from "../../core/grid.ts";
import { stars } from "../../core/rules.ts";
import { FIRST_DAY } from "../../player/record.ts";
import type { DayResult } from "../../player/storage/saves.ts";
import { replaceAddress } from "../address.ts";
import { type Arrow, type Cursor, createCursor, STEPS } from "../boards/cursor.ts";
import { fill, h, iconButton, set, setEnabled } from "../dom.ts";
import { BACK, FORWARD } from "../icons.ts";
import { scoreInWords } from "../result/outcome.ts";
import type { Scoring } from "../result/scoring.ts";
import { select } from "../shell/forms.ts";

const { date } = play.format;
const WEEKS = { width: 7, height: 6 };

const monthOf = (day: Day): Day => `${day.slice(0, 8)}01`;

function dayLink(
  day: Day,
  result: DayResult | undefined,
  href: string,
  scoring?: Scoring,
): HTMLElement {
  const score = result
    ? scoreInWords(result, !result.counted && play.practice, scoring)
    : t.unplayed;
  const label = `${date(day, { month: "long", day: "numeric" })}: ${score}`;
  const earned = result && (result.par ? stars(result.moves, result.par) : 0);
  const attributes = { href, "aria-label": label, title: label, "data-stars": earned };
  const link = h("a", attributes, `${Number(day.slice(8))}`);
  link.classList.toggle("practice", result?.counted === false);
  return link;
}

/**
 * The archive, a month at a time. Each day so far links to its board and shows how it went. The
 * month is kept in the history under `key`, so that Back from a day returns to it.
 */
export function calendar(
  key: string,
  results: ReadonlyMap<Day, DayResult>,
  today: Day,
  linkTo: (day: Day) => string,
  scoring?: Scoring,
): HTMLElement {
  const months = [monthOf(today)];
  while (months[0]! > FIRST_DAY) months.unshift(monthOf(addDays(months[0]!, -1)));
  const names = months.map(
    (month) => [month, date(month, { month: "long", year: "numeric" })] as const,
  );
  const chooser = select(
    names,
    months.includes(history.state?.[key]) ? history.state[key] : monthOf(today),
  );
  const turn = (by: number) => () => {
    chooser.selectedIndex += by;
    replaceAddress(location.href, { ...history.state, [key]: chooser.value });
    render();
  };
  const earlier = iconButton("round", turn(-1), BACK, t.earlier);
  const later = iconButton("round", turn(1), FORWARD, t.later);
  const table = h("table");
  let cursor: Cursor;
  table.onkeydown = (event) => {
    if (!STEPS[event.key] || event.altKey || event.metaKey) return;
    event.preventDefault();
    cursor.commandFor(event.key)!();
  };

  function cell(day: Day): HTMLElement {
    if (monthOf(day) !== chooser.value) return h("td");
    if (day > today) return h("td", "faint", `${Number(day.slice(8))}`);
    const link = dayLink(day, results.get(day), linkTo(day), scoring);
    set(link, { "aria-current": day === today ? "date" : undefined });
    return h("td", {}, link);
  }

  function render(): void {
    const monday = addDays(chooser.value, -weekday(chooser.value));
    const weeks = rows(
      WEEKS,
      range(WEEKS.width * WEEKS.height).map((index) => addDays(monday, index)),
    );
    const heads = weeks[0]!.map((day) =>
      h("th", { scope: "col" }, date(day, { weekday: "short" })),
    );
    const body = weeks.filter((week) => week.some((day) => monthOf(day) === chooser.value));
    fill(table, h("tr", {}, ...heads), ...body.map((week) => h("tr", {}, ...week.map(cell))));
    const links = [...table.querySelectorAll("a")];
    const within = (index: number) => Math.max(0, Math.min(index, links.length - 1));
    const step = (index: number, [down, across]: Arrow) =>
      within(index + down * WEEKS.width + across);
    // A month is one Tab stop, on its last day so far.
    cursor = createCursor(links, step, () => {});
    cursor.press(links.length - 1);
    setEnabled(earlier, chooser.selectedIndex > 0);
    setEnabled(later, chooser.selectedIndex < months.length - 1);
  }

  set(chooser, { "aria-label": t.month });
  chooser.onchange = turn(0);
  render();
  return h("div", "calendar", h("div", {}, earlier, chooser, later), table);
}
