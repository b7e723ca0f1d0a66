import t from "#text/result";
import { range } from "../../core/grid.ts";
import { h, icon } from "../dom.ts";
import { STAR } from "../icons.ts";

export function starRow(earned: number): HTMLElement {
  const row = range(3).map((index) => h("span", index < earned ? "earned" : "", icon(STAR)));
  return h("span", { class: "stars", role: "img", "aria-label": t.stars(earned) }, ...row);
}
