import type { Saves } from "../../../player/storage/saves.ts";
import { feel } from "../../../ui/feel/feel.ts";
import type { Snapshot } from "../play/session.ts";
import { marginOf } from "../rules.ts";

/** Answers a change of the board, which had `before` moves. */
export function feelTurn(saves: Saves, snapshot: Snapshot, before: number): void {
  const { match, run, scene, position, canMove } = snapshot;
  const made = run.moves.length;
  const isShared = match.opponent === "device";
  const hasLost = !isShared && marginOf(position, match.side) < 0;
  if (made < before) feel(saves, "undo");
  else if (scene.isSolved) feel(saves, hasLost ? "loss" : "win");
  else feel(saves, canMove && !isShared ? "reply" : "move", Math.ceil(made / 2));
}
