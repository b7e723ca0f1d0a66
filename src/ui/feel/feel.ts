// Sounds and haptic ticks, for every puzzle. A page loads this at its first move.
import type { Snapshot } from "../../player/play/session.ts";
import { type Saves, settingsOf } from "../../player/storage/saves.ts";
import { type Cue, hush, play } from "./sounds.ts";

/** Milliseconds on, off and on. A chapter's cue comes with a win's, and adds only its tune. */
const TICKS: Partial<Record<Cue, number[]>> = { move: [8], win: [15, 70, 30], par: [15, 70, 30] };

const isCovered = () => !!document.querySelector("[data-boss-cover]");

let coverWatch: MutationObserver | undefined;

/** Plays a cue as the settings allow. A move's note rises with `step`. */
export function feel(saves: Saves, cue: Cue, step = 0): void {
  if (isCovered() || document.hidden) return;
  const { sound, vibration } = settingsOf(saves);
  // Until the first tap, as when the computer opens a duel, a browser allows neither.
  if (navigator.userActivation?.hasBeenActive === false) return;
  if (vibration && TICKS[cue]) navigator.vibrate?.(TICKS[cue]);
  if (!sound) return;
  // The boss cover also cuts short a tune that has begun.
  coverWatch ??= new MutationObserver(() => isCovered() && hush());
  coverWatch.observe(document.body, { childList: true });
  play(cue, step);
}

/** Answers the latest action, if it changed the board or ended the game. */
export function feelAction(saves: Saves, { lastAction, scene, status, run, par }: Snapshot): void {
  const made = run.moves.length;
  if (status === "won") feel(saves, made === par ? "par" : "win");
  else if (status !== "playing") feel(saves, "loss");
  else if (lastAction?.action.type === "move") feel(saves, "move", made);
  else if (lastAction?.before.scene !== scene) feel(saves, "undo");
}
