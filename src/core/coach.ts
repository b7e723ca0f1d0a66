import type { Grid } from "./grid.ts";
import type { Rules } from "./rules.ts";
import type { Solution } from "./search.ts";

/** Whether par can still be met. Only `on-par` and `off-par` are proven. */
export type Standing =
  | { readonly kind: "on-par" }
  /** `takeBack` is the fewest moves to undo for par to be in reach again, if that is proven. */
  | { readonly kind: "off-par"; readonly takeBack: number | undefined }
  | { readonly kind: "unknown" };

/** Why a position cannot be finished in some number of moves, short enough to check by eye. */
export type Reason =
  /** Too many colors are left, since a move does away with one at most. */
  | { readonly kind: "colors" }
  /** No line that short takes all of these tiles. Rows and columns count from 1. */
  | { readonly kind: "tiles"; readonly tiles: readonly (readonly [row: number, column: number])[] };

/** How a run lost par. Both lines solve the start, and both are proven. */
export interface Loss {
  /** Follows the run for as long as par was in reach, and meets it. */
  readonly parLine: Line;
  /** The run, and a shortest finish. */
  readonly ownLine: Line;
  /** Why the moves that par leaves cannot finish the position, if a short reason was found. */
  readonly reason?: Reason | undefined;
}

/** Advice for the position that a run has reached. `Why` is the game's own kind of reason. */
export interface Hint<Why> {
  readonly standing: Standing;
  /** The fewest moves still needed lie in this range. */
  readonly needed: { readonly least: number; readonly most: number };
  /** A few moves, `move` among them, in an order that does not give it away. */
  readonly nudge: readonly number[];
  readonly move: number;
  /** True when `move` is proven to start a shortest solution. */
  readonly isBest: boolean;
  /** A true statement about `move`. */
  readonly why: Why;
  /** Once par is gone, in a puzzle that gives reasons. */
  readonly loss?: Loss | undefined;
}

/** In place of a hint, where no moves solve the position. Taking back `undo` moves makes it solvable. */
export interface DeadEnd {
  readonly undo: number;
}

export interface ReviewedMove {
  readonly move: number;
  /**
   * How many moves this one added to the shortest finish: 0 if best, Infinity if none is left.
   * Absent if not proven.
   */
  readonly cost: number | undefined;
  /** The moves proven best in the position before it. */
  readonly best: readonly number[];
  /** The moves not proven either way. Any other is proven not to be best, or does as a listed one does. */
  readonly undecided: readonly number[];
  /** A shortest finish from the position before it, if one is proven. */
  readonly line: readonly number[] | undefined;
  /** If it has a cost: why the position after it cannot be finished in as few moves as `line` leaves. */
  readonly reason?: Reason | undefined;
}

export interface Review {
  /** Absent if not proven. */
  readonly par: number | undefined;
  /** The fewest moves still needed after the last one: 0 after a win. Absent if not proven. */
  readonly needed: number | undefined;
  readonly moves: readonly ReviewedMove[];
}

export interface Solve<B> {
  /** It may answer `bounded` or `unknown` at any time, or throw to cancel. The most useful boards come first. */
  (board: B): Promise<Solution>;
  /** Whether the time is up. Even starting a search takes time, so only needed ones then start. */
  isLate?(): boolean;
  /** Awaited between steps that start no search, so that a cancellation is heard. */
  pause?(): Promise<unknown>;
}

export const NO_SOLUTION_YET = "No solution was found in time. There may still be one.";

/** Moves that solve a board. */
export type Line = readonly number[];

/** Moves marked as to be made, or as never to be. */
export interface Pencil {
  readonly press: Line;
  readonly skip: Line;
}

/** What the coach must know of a game, beyond its rules. */
export interface Coaching<B extends Grid, Why> {
  readonly rules: Rules<B>;
  /** The most that one move can add to the moves still needed. */
  readonly setback: number;
  /** A line from before `move`, made of a line from after it. */
  readonly lineBefore: (line: Line, move: number) => Line;
  /** A line from after `move`, made of a line from before it, if that takes no search. */
  readonly lineAfter: (line: Line, move: number) => Line | undefined;
  /** Where several moves do the same, gives the one that stands for each in a review. */
  readonly standIns?: (board: B) => (move: number) => number;
  /** Given one shortest line: the moves known to be best, and those that only a search can judge. */
  readonly choices: (board: B, line: Line) => { readonly best: Line; readonly open: Line };
  /** A short reason why `moves` moves cannot finish a board. It gives up within milliseconds. */
  readonly refute?: (board: B, moves: number) => Reason | undefined;
  /** Picks a first move of `line` for a player who has made `moves`, and explains it. */
  readonly advise: (
    board: B,
    line: Line,
    run: { readonly moves: Line; readonly isShortest: boolean },
  ) => Pick<Hint<Why>, "move" | "nudge" | "why">;
}

/** How a line carries over a move, where the order of moves matters. */
export const ORDERED_LINES = {
  lineBefore: (line: Line, move: number): Line => [move, ...line],
  lineAfter: (line: Line, move: number) => (line[0] === move ? line.slice(1) : undefined),
};
