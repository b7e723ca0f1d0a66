import t from "#text/problems";
import type { Refusal } from "../../player/play/open-link.ts";

export const SEE_WHY = t.link.seeWhy;

/** Why a link was not opened, in words. */
export function explain(reason: Refusal): string {
  if (typeof reason === "string") return t.link[reason];
  if (reason.code === "damaged-link") return t.link.damaged;
  return reason.code === "newer-link" ? t.link.newer : t.link.badBoard(t.describe(reason));
}
