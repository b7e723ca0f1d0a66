import play from "#text/play";
import t from "#text/record";
import type { Stats } from "../../player/record.ts";
import { h, setVariables } from "../dom.ts";

const { number, percent } = play.format;

function bars(overPar: readonly number[]): HTMLElement[] {
  return overPar.map((count, over) => {
    const more = over === overPar.length - 1 ? "…" : "";
    const bar = h("dd", {}, number(count));
    setVariables(bar, { share: count / Math.max(1, ...overPar) });
    return h("div", {}, h("dt", {}, over ? `+${over}${more}` : t.barAtPar), bar);
  });
}

export function statsPanel(
  { played, shareAtPar, streak, bestStreak, overPar }: Stats,
  chart = t.chart,
): HTMLElement {
  const figure = (name: string, value: string) =>
    h("div", {}, h("dt", {}, name), h("dd", {}, value));
  return h(
    "div",
    {},
    h(
      "dl",
      "figures",
      figure(t.played, number(played)),
      figure(t.atPar, shareAtPar === undefined ? "–" : percent(shareAtPar)),
      figure(t.streak, number(streak)),
      figure(t.bestStreak, number(bestStreak)),
    ),
    h("figure", "chart", h("figcaption", {}, chart), h("dl", {}, ...bars(overPar))),
  );
}
