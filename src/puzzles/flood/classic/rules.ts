import { digits } from "../../../core/grid.ts";
import { type FloodBoard, flood, floodBoard } from "../rules.ts";

/** The Classic board and its rules are Lizely's. */
export const CLASSIC: FloodBoard = floodBoard(digits("01231/11320/20231/32102/13023"));

export const CLASSIC_LIMIT = 8;
export const CLASSIC_POINTS = 1000;
export const MISTAKES_TO_DEADLOCK = 2;

/** `unsolved` and `too-long` are mistakes. */
export type Verdict = "incomplete" | "won" | "unsolved" | "too-long";

/** What Check board finds. It looks at the board, and holds no list of answers. */
export function check(board: FloodBoard, moves: number): Verdict {
  if (flood.isSolved(board)) return moves <= CLASSIC_LIMIT ? "won" : "too-long";
  return moves < CLASSIC_LIMIT ? "incomplete" : "unsolved";
}
