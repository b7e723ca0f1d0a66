import { hintFor, reviewOf } from "../core/analysis.ts";
import type { Coaching, Hint, Review, Solve as SolveBoard } from "../core/coach.ts";
import type { Board } from "./board.ts";
import { type FloodWhy, floodCoaching } from "./flood/coach.ts";
import { type LightsWhy, lightsCoaching } from "./lights-out/coach.ts";

export { compareSets, type SetComparison } from "./lights-out/coach.ts";

export type Solve = SolveBoard<Board>;
export type Why = FloodWhy | LightsWhy;

function coachingOf(board: Board): Coaching<Board, Why> {
  return board.game === "flood" ? floodCoaching : lightsCoaching;
}

/** Advice for the position that `moves` reach from `start`. It must be unsolved, and solvable. */
export function hint(start: Board, moves: readonly number[], solve: Solve): Promise<Hint<Why>> {
  return hintFor(coachingOf(start), start, moves, solve);
}

/** What each of `moves` cost, and which moves were best in its place. The run need not be over. */
export function review(start: Board, moves: readonly number[], solve: Solve): Promise<Review> {
  return reviewOf(coachingOf(start), start, moves, solve);
}
