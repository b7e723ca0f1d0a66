import type { Board } from "../src/puzzles/board.ts";

export interface BoardSet {
  readonly name: string;
  readonly boards: readonly Board[];
  /** The known minimum of each board: Infinity if it is unsolvable. */
  readonly optima?: readonly number[];
  /** What kind of board each is, in a file of the Lights Out family. */
  readonly kinds?: readonly string[];
  /** The time allowed for each board, if not `SECONDS`. */
  readonly seconds?: number;
}
