import type { Match, Services } from "../../player/play/match.ts";
import type { Session, Snapshot } from "../../player/play/session.ts";
import type { Face, ModeFace, Site } from "../face.ts";

export interface GameOptions {
  readonly match: Match;
  readonly face: Face;
  readonly modeFace: ModeFace;
  readonly services: Services;
  /** Aborting it stops the game's listeners and searches. */
  readonly signal: AbortSignal;
  readonly site?: Site;
  /** Reopens the game that this one took the place of. It is on offer until the first move. */
  readonly bringBack?: (() => void) | undefined;
  readonly onEnd?: (snapshot: Snapshot) => void;
}

export interface Game extends GameOptions, Omit<Session, "start"> {
  readonly element: HTMLElement;
  /** What a result card takes the place of. */
  readonly controls: HTMLElement;
  /** Outside the game root, for dialogs and second boards. */
  readonly aside: HTMLElement;
  focus(): void;
}
