import { hintFor, reviewOf } from "../core/analysis.ts";
import type { DeadEnd, Hint, Line, Review, Solve } from "../core/coach.ts";
import type { Dealing } from "../core/deal.ts";
import type { AnyBoard, Engine } from "../core/puzzle.ts";
import type { Search, SearchLimits } from "../core/search.ts";
import * as engines from "./all-engines.ts";
import type { GameId } from "./board.ts";

type OwnEngine = (typeof engines)[GameId];

/** The reasons that any puzzle's coach can give, for the library's callers. */
export type Why = ReturnType<ReturnType<OwnEngine["coaching"]>["advise"]>["why"];

type OptionsOf<E> = E extends { dealing: Dealing<infer _, infer Options> } ? Options : never;
type AllOf<U> = (U extends unknown ? (each: U) => void : never) extends (all: infer A) => void
  ? A
  : never;
/** The options that any puzzle's dealing takes. */
export type DealOptions = AllOf<OptionsOf<OwnEngine>>;

type AnyEngine = Engine<AnyBoard, Why, DealOptions>;

const ENGINES = new Map<string, object>(Object.entries(engines));

export const engineOf = ({ game }: Pick<AnyBoard, "game">): AnyEngine =>
  ENGINES.get(game) as AnyEngine;

/** The search for a shortest solution. */
export function search(board: AnyBoard, options?: SearchLimits): Search {
  return engineOf(board).search(board, options);
}

/** Advice for the position that `moves` reach from `start`. It must be unsolved, and `start` solvable. */
export function hint(
  start: AnyBoard,
  moves: Line,
  solve: Solve<AnyBoard>,
): Promise<Hint<Why> | DeadEnd> {
  return hintFor(engineOf(start).coaching(start), start, moves, solve);
}

/** What each of `moves` cost, and which moves were best in its place. The run need not be over. */
export function review(start: AnyBoard, moves: Line, solve: Solve<AnyBoard>): Promise<Review> {
  return reviewOf(engineOf(start).coaching(start), start, moves, solve);
}
