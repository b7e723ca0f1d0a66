import play from "#text/play";
import t from "#text/spreadsheet";
import "./spreadsheet.css";
import { range } from "../../core/grid.ts";
import { seeded } from "../../core/random.ts";
import { h } from "../dom.ts";

const MONTHS = 12;
const COLUMNS = 26;
const ROWS = 64;

function budget(): string[][] {
  const { heading, total, items, regions } = t;
  const random = seeded(heading);
  const sum = (values: number[]) => values.reduce((a, b) => a + b);
  const line = (name: string, values: number[]) => [
    name,
    ...[...values, sum(values)].map(play.format.number),
  ];
  const names = regions.flatMap((region) => items.map((item) => `${item} – ${region}`));
  const costs = names.map(() => {
    const usual = 900 + random(24_000);
    return range(MONTHS).map(() => usual + random(usual >> 3));
  });
  const months = range(MONTHS).map((month) =>
    play.format.date(`2000-${`${month + 1}`.padStart(2, "0")}-01`, { month: "short" }),
  );
  return [
    [heading, ...months, total],
    ...names.map((name, row) => line(name, costs[row]!)),
    line(
      total,
      range(MONTHS).map((month) => sum(costs.map((row) => row[month]!))),
    ),
  ];
}

/** A made-up budget whose totals add up. It is scenery, so screen readers skip it. */
export function spreadsheet(): HTMLElement {
  const lines = budget();
  const letters = range(COLUMNS).map((column) => h("th", {}, String.fromCharCode(65 + column)));
  const body = range(ROWS).map((row) => {
    const cells = range(COLUMNS).map((column) => h("td", {}, lines[row]?.[column]));
    return h("tr", {}, h("th", {}, `${row + 1}`), ...cells);
  });
  return h(
    "div",
    { "aria-hidden": true },
    h("p", "menus", ...t.menus.map((menu) => h("span", {}, menu))),
    h("p", "formula", h("span", {}, "B2"), h("i", {}, "fx"), lines[1]![1]),
    h("table", {}, h("tr", {}, h("th"), ...letters), ...body),
  );
}
