import type { Ranked } from "../../../ui/result/types.ts";
import type { DuelMatch } from "../play/match.ts";
import type { openSession, Snapshot } from "../play/session.ts";

export interface GameOptions {
  /** Aborting it stops the game's listeners and searches. */
  readonly signal: AbortSignal;
  /** Reopens the game that this one took the place of. It is on offer until the first move. */
  readonly bringBack: (() => void) | undefined;
  newBoard(): void;
  /** Goes to another game, which starts with these moves unless it is under way. */
  open(match: DuelMatch, moves?: readonly number[]): void;
  onChange(snapshot: Snapshot): void;
}

export interface Game
  extends GameOptions,
    Pick<Ranked, "services" | "aside">,
    ReturnType<typeof openSession> {
  readonly match: DuelMatch;
  readonly element: HTMLElement;
  /** What a result card takes the place of. */
  readonly controls: HTMLElement;
  focus(): void;
  /** Shows the board after some of the game's moves. */
  showStep(moves: readonly number[]): void;
  /** Says something to a screen reader. */
  announce(words: string): void;
}
