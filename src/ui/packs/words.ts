import levels from "#text/levels";
import t from "#text/packs";
import type { PackRefusal } from "../../player/levels/packs.ts";
import { gameName, levelsPath } from "../../puzzles/names.ts";
import { PACK_LIMITS } from "../../reading/links/pack.ts";
import { sharedUrl } from "../routes.ts";

export const packUrl = (puzzleId: string, code: string): string =>
  `${sharedUrl(levelsPath(puzzleId))}#pack=${code}`;

export function packMessage(puzzleId: string, title: string, boards: number, code: string): string {
  const words = t.message(gameName(puzzleId), title || levels.untitled, boards);
  return `${words}\n${packUrl(puzzleId, code)}`;
}

export function explainPack(refusal: PackRefusal): string {
  if (typeof refusal === "object") return t.inPack(refusal.number, t.faults[refusal.fault]);
  return refusal === "oversized" ? t.oversized(PACK_LIMITS) : t.refusals[refusal];
}
