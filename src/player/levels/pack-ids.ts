// What packs are stored under.
import { hash } from "../../core/random.ts";
import { hasBoards } from "../../reading/links/pack.ts";
import type { Saved } from "../storage/saves.ts";

export const packId = (code: string): string =>
  `p${hash(code).toString(36)}${hash(code, 1).toString(36)}`;

export const draftId = (puzzleId: string): string => `${puzzleId}:draft`;
export const isDraftId = (id: string): boolean => id.endsWith(":draft");

/** A draft as one of the player's packs. Nothing, if it has no boards. */
export function shelved(id: string, draft: Saved["pack"]) {
  const shelfId = `${id.split(":")[0]}:${packId(draft.code)}`;
  return hasBoards(draft.code) ? (["pack", shelfId, draft] as const) : undefined;
}
