// What packs are stored under.
import { hash } from "../../core/random.ts";
import { headOf } from "../../reading/links/pack-head.ts";
import type { LevelMatch } from "../modes/level.ts";
import type { Match } from "../play/match.ts";
import type { Saved, Saves } from "../storage/saves.ts";

export const packId = (code: string): string =>
  `p${hash(code).toString(36)}${hash(code, 1).toString(36)}`;

export const draftId = (puzzleId: string): string => `${puzzleId}:draft`;
export const isDraftId = (id: string): boolean => id.endsWith(":draft");

/** A draft as one of the player's packs. Nothing, if it has no boards. */
export function shelved(id: string, draft: Saved["pack"]) {
  const shelfId = `${id.split(":")[0]}:${packId(draft.code)}`;
  return headOf(draft.code)?.boards ? (["pack", shelfId, draft] as const) : undefined;
}

/** A stored run knows only its pack's ID. This adds the title, and the code that opens it anywhere. */
export function withPackName(saves: Saves, match: Match): Match | LevelMatch {
  const { pack } = match as LevelMatch;
  const code = pack && saves.get("pack", `${match.puzzle.id}:${pack.id}`)?.code;
  return code ? { ...match, pack: { id: pack.id, code, title: headOf(code)?.title ?? "" } } : match;
}
