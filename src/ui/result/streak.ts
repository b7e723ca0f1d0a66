import t from "#text/result";
import { dayAt } from "../../core/days.ts";
import { resultsOf, statsOf } from "../../player/record.ts";
import { h, icon } from "../dom.ts";
import { FLAME } from "../icons.ts";
import { countdown } from "../modes/daily.ts";
import type { Ranked } from "./types.ts";

/** The streak that a day's result belongs to, and the wait for the next board, unless one is open. */
export function dayLine({ match, services: { saves, now } }: Ranked): HTMLElement {
  const [results, today] = [resultsOf(saves, match.puzzle.id), dayAt(now())];
  const { streak } = statsOf(results, today);
  return h(
    "p",
    "day",
    streak > 0 && h("b", {}, icon(FLAME), t.streak(streak)),
    results.has(today) && h("span", { role: "timer" }, countdown(now())),
  );
}
