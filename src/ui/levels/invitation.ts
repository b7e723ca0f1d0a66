import t from "#text/levels";
import type { LevelMatch } from "../../player/modes/level.ts";
import type { Saves } from "../../player/storage/saves.ts";

/** The words on a button that opens the level to play. */
export function invitation(saves: Saves, { id, number }: LevelMatch): string {
  if (saves.get("best", id)) return t.improve(number);
  return number === 1 && !saves.get("run", id) ? t.begin : t.resume(number);
}
