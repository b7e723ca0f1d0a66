import t from "#text/problems";
import type { LinkProblem } from "../../formats/link.ts";
import type { Refusal } from "../../player/open-link.ts";

export const SEE_WHY = t.link.seeWhy;

/** Why a link was not opened, in words. */
export function explain(reason: Refusal | LinkProblem): string {
  return typeof reason === "string" ? t.link[reason] : t.link.badBoard(t.describe(reason));
}
