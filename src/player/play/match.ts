import type { Puzzle } from "../../core/puzzle.ts";
import { hash } from "../../core/random.ts";
import type { Board } from "../../puzzles/board.ts";
import type { Mode } from "../modes/mode.ts";

/** A board, and the terms on which it is played. */
export interface Match {
  readonly puzzle: Puzzle<Board>;
  readonly mode: Mode;
  /** Names its run, its result and its standings in storage. */
  readonly id: string;
  readonly start: Board;
  /** Present if it is proven already. */
  readonly par?: number | undefined;
}

/** A 64-bit name for a board, since its text can be long. */
export function boardId(game: string, text: string): string {
  return `${game}:${hash(text).toString(36)}.${hash(text, 1).toString(36)}`;
}

const MAX_PLAY_SIDE = 30;

/** Whether a game page can show a board. The solver page shows the rest. */
export function isPlayable(puzzle: Puzzle<Board>, board: Board): boolean {
  const isSmall = Math.max(board.width, board.height) <= MAX_PLAY_SIDE;
  return isSmall && (puzzle.fitsControls?.(board) ?? true);
}
