import type { Campaign } from "./campaign.ts";
import type { Coaching } from "./coach.ts";
import type { Day } from "./days.ts";
import type { Dealing } from "./deal.ts";
import type { Grid } from "./grid.ts";
import type { Random } from "./random.ts";
import type { Result } from "./result.ts";
import type { Rules } from "./rules.ts";
import type { Search, SearchLimits } from "./search.ts";

/** A grid that names its puzzle. */
export interface AnyBoard extends Grid {
  readonly game: string;
}

/**
 * The one place where a puzzle's board type is forgotten, so that shared code can hold any puzzle's
 * parts. It is sound because a board is only ever given to the puzzle that its `game` names.
 */
export const erase = <Shared>(own: { readonly [K in keyof Shared]: unknown }) => own as Shared;

/** What a player asks of free play. It is stored, and each puzzle gives the numbers their meaning. */
export interface Recipe {
  readonly side: number;
  readonly level: number;
  /** A variant of the puzzle, which has a size of its own, or `HEXAGONS`. */
  readonly kind?: string | undefined;
}

/** The kind of recipe that deals the plain game on hexagons. */
export const HEXAGONS = "hexagons";

type Span = readonly [least: number, most: number];

/** What every page of a puzzle has. It counts toward the weight of a game page. */
export interface Puzzle<B extends AnyBoard = AnyBoard> {
  readonly id: B["game"];
  readonly rules: Rules<B>;
  readonly toText: (board: B) => string;
  /** Reads exactly what `toText` writes, with or without a `/` after the last row. */
  readonly fromText: (text: string) => Result<B, { readonly code: string }>;
  /** Absent where dealing it takes a search, and so the worker. */
  readonly daily?: (day: Day) => B;
  readonly dailyHasUndo?: boolean;
  /** Free play, if it has it. */
  readonly deals?: {
    readonly first: Recipe;
    readonly sides: Span;
    readonly levels: Span;
    /** A solvable board that is not yet solved. It may have to load its dealer first. */
    readonly deal: (recipe: Recipe, random: Random) => B | Promise<B>;
  };
  /** Its levels, if it has any. `npm run levels` writes them. */
  readonly loadLevels?: () => Promise<Campaign>;
  /** Whether any moves solve a board. Nothing, where only the engine can tell. */
  readonly isSolvable: (board: B) => boolean | undefined;
  /** The proven par of a solvable board, where that is instant. */
  readonly quickPar?: (board: B) => number | undefined;
  /** Whether a game page has a control for each move of this board. */
  readonly fitsControls?: (board: B) => boolean;
  /** Whether the moves of this board take pencil marks, which its coach draws. */
  readonly hasPencil?: (board: B) => boolean;
  /** Whether the engine's `tutor` can guide play on this board. */
  readonly hasTutor?: (board: B) => boolean;
}

/** To and from the board object that the library documents. The engine's `check` comes first. */
export interface ObjectForm<B = AnyBoard, BoardObject = AnyBoard> {
  readonly toObject: (board: B) => BoardObject;
  readonly fromObject: (object: BoardObject) => B;
}

/** What the worker, the library and the command have besides. No page loads it. */
export interface Engine<
  B extends AnyBoard = AnyBoard,
  Why = unknown,
  Options = object,
  BoardObject = AnyBoard,
> {
  readonly search: (board: B, options?: SearchLimits) => Search;
  readonly coaching: (start: B) => Coaching<B, Why>;
  readonly dealing: Dealing<B, Options>;
  /** Throws a RangeError that names the fault in a board object, whose size is known to be sound. */
  readonly check: (object: BoardObject) => void;
  /** What a move must be, in English, for the error at one that is not. */
  readonly legalMove: (board: B) => string;
}
