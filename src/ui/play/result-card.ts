import t from "#text/play";
import { range } from "../../core/grid.ts";
import { type Child, fill, h, icon } from "../dom.ts";
import { STAR } from "../icons.ts";
import type { Outcome } from "./outcome.ts";

export interface ResultCard {
  readonly element: HTMLElement;
  /** Rewrites the words alone, so that a late proof takes nobody's focus. */
  show(outcome: Outcome): void;
}

function starRow(earned: number): HTMLElement {
  const row = range(3).map((index) => h("span", index < earned ? "earned" : "", icon(STAR)));
  return h("span", { class: "stars", role: "img", "aria-label": t.stars(earned) }, ...row);
}

export function createResultCard(...actions: Child[]): ResultCard {
  const heading = h("h2");
  const detail = h("p");
  let shown = "";
  return {
    element: h("div", "result", heading, detail, h("div", "actions", ...actions)),
    show({ title, detail: text, stars }) {
      if (shown !== title) fill(heading, title, stars !== undefined && starRow(stars));
      shown = title;
      fill(detail, text);
    },
  };
}
