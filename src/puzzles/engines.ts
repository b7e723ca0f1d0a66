import { hintFor, reviewOf } from "../core/analysis.ts";
import type { DeadEnd, Hint, Line, Review, Solve } from "../core/coach.ts";
import type { Engine } from "../core/puzzle.ts";
import type { Search, SearchLimits } from "../core/search.ts";
import type { Board, BoardOf, GameId } from "./board.ts";
import { floodEngine } from "./flood/engine.ts";
import { lightsEngine } from "./lights/engine.ts";

const ENGINES = {
  flood: floodEngine,
  lights: lightsEngine,
} satisfies { readonly [G in GameId]: Engine<BoardOf<G>> };

/** The reasons that any puzzle's coach can give. */
export type Why = ReturnType<ReturnType<(typeof ENGINES)[GameId]["coaching"]>["advise"]>["why"];

type OptionsOf<E> =
  E extends Engine<infer _, unknown, infer Options, infer _Object> ? Options : never;
type AllOf<U> = (U extends unknown ? (each: U) => void : never) extends (all: infer A) => void
  ? A
  : never;
/** The options that any puzzle's dealing takes. */
export type DealOptions = AllOf<OptionsOf<(typeof ENGINES)[GameId]>>;

export const engineOf = ({ game }: Pick<Board, "game">): Engine<Board, Why, DealOptions> =>
  ENGINES[game];

/** The search for a shortest solution. */
export function search(board: Board, options?: SearchLimits): Search {
  return engineOf(board).search(board, options);
}

/** Advice for the position that `moves` reach from `start`. It must be unsolved, and `start` solvable. */
export function hint(start: Board, moves: Line, solve: Solve<Board>): Promise<Hint<Why> | DeadEnd> {
  return hintFor(engineOf(start).coaching(start), start, moves, solve);
}

/** What each of `moves` cost, and which moves were best in its place. The run need not be over. */
export function review(start: Board, moves: Line, solve: Solve<Board>): Promise<Review> {
  return reviewOf(engineOf(start).coaching(start), start, moves, solve);
}
