// Board text of any puzzle. Each reads and writes its own, in its text.ts.

import type { Result } from "../core/result.ts";
import { writeShare } from "../reading/links/share.ts";
import type { Message } from "../reading/problems.ts";
import type { Board, BoardOf, GameId } from "./board.ts";
import { PUZZLES, puzzleOf } from "./puzzles.ts";

export function toText(board: Board): string {
  return puzzleOf(board).toText(board);
}

export function fromText<G extends GameId>(game: G, text: string) {
  return PUZZLES[game].fromText(text) as Result<BoardOf<G>, Message>;
}

export function boardFragment(board: Board): string {
  return `#board=${toText(board)}`;
}

/** Unlike `boardFragment`, it shows when it has been cut. */
export function shareFragment(board: Board): string {
  return writeShare(boardFragment(board));
}
