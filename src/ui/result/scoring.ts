import play from "#text/play";
import t from "#text/result";
import type { AnyBoard } from "../../core/puzzle.ts";

/** How a finished game is ranked. A lower score is better, and is stored as a finish's `moves`. */
export interface Scoring {
  of(start: AnyBoard, route: readonly number[]): number;
  inWords(score: number): string;
  against(score: number, par: number): string;
  /** What a friend's link proves. */
  readonly proof: string;
}

export const FEWEST_MOVES: Scoring = {
  of: (_start, route) => route.length,
  inWords: play.moveCount,
  against: t.against,
  proof: t.proof,
};
