import type { Size } from "../core/grid.ts";
import type { AnyBoard } from "../core/puzzle.ts";
import type { Result } from "../core/result.ts";
import type { Pausing, Solution, Solved } from "../core/search.ts";
import type { Layout, Tiling } from "../core/tiling.ts";
import type { PictureReading } from "../pictures/read.ts";
import type { Board } from "../puzzles/board.ts";
import type { DealOptions } from "../puzzles/engines.ts";
import type { Reading } from "../puzzles/readers.ts";
import type { Message } from "../reading/problems.ts";

/** Each with its line of `--help`. One that names a `value` takes one. */
type FlagTypes = Readonly<Record<string, { readonly value?: string; readonly help: string }>>;
/** Flags as they were typed. They are plain data, so another thread can be sent them. */
export type Flags = Readonly<Record<string, string | boolean | undefined>>;

/** A reading, and what else is known if it came from a picture. */
export interface Loaded<B extends AnyBoard = Board> extends Reading<B> {
  readonly picture?: {
    readonly board: string;
    readonly doubts: readonly (readonly [row: number, column: number])[];
    /** For each value of a cell: its color as `#rrggbb`, in words, and on the terminal. */
    readonly colors: readonly string[];
    readonly names: readonly string[];
    readonly codes: readonly number[];
  };
}

/** What `--help` says of a command. */
export interface Topic {
  readonly usage: string;
  readonly summary: string;
  readonly options: string;
}

export type Command = () => Promise<{ run(args: string[]): Promise<void> | void }>;

/** What a search has found, at a pause or at its end. */
export interface Found {
  readonly status: string;
}

/** How `solve` answers a board. */
export interface Solving<B extends AnyBoard = Board, F extends Found = Found> {
  search(board: B, isExplained: boolean): Pausing<F, F>;
  /** Such as "The minimum is 3 to 5", while the search runs. */
  progress(found: F): string;
  toJson(reading: Loaded<B>, found: F): object;
  /** The fields of a line of `--lines`. */
  toLine(reading: Loaded<B>, found: F): (string | number)[];
  paragraphs(reading: Loaded<B>, found: F): string[];
}

/** All that `solve` needs of a puzzle. A flag with a bad value is a `Refusal`. */
export interface SolveCommand<B extends AnyBoard> {
  /** Each example starts with its command. */
  readonly help: { readonly examples: readonly string[] };
  /** For a puzzle whose answer is not the fewest moves. */
  readonly solving?: Solving<B>;
  /** Commands that it alone has. */
  readonly commands?: Readonly<Record<string, Topic & { readonly load: Command }>>;
  /** Its own flags on `solve` and `review`, which say what board is meant. */
  readonly boardFlags: FlagTypes;
  reader(
    flags: Flags,
    tiles?: Tiling,
  ): (input: string | Uint8Array) => Result<Reading<B>[], Message>;
  /** A sentence to follow a refusal, with the flag that would settle it. */
  flagFor?(refusal: Message): string;
  /** What was assumed of a picture that no flag has settled, and the cells that it puts in doubt. */
  pictureGuess?(flags: Flags, seen: PictureReading): { warning: string; doubts?: number[] } | false;
  heading(reading: Reading<B>): string;
}

/** How every command reads and shows a puzzle that has a par. */
export interface PuzzleCommands<B extends Board> extends SolveCommand<B> {
  /** `moves` tells how `--moves` is written. */
  readonly help: SolveCommand<B>["help"] & { readonly moves: string };
  /** Its own flags on `generate`. */
  readonly dealFlags: FlagTypes;
  dealOptions(flags: Flags, layout: Partial<Layout>): DealOptions & Partial<Size>;

  draw(reading: Reading<B>): string;
  /** The paragraphs under the heading, for a board that is not already solved. */
  explain(reading: Reading<B>, solution: Exclude<Solution, { status: "unknown" }>): string[];
  /** What `fewest explain` prints of the way to a solution. */
  loadReasons?(): Promise<
    (reading: Reading<B>, solution: Solved) => { json: object[]; paragraphs: string[] }
  >;
  /** A move as `--json` gives it. */
  moveName(reading: Reading<B>, move: number): string | number | readonly (string | number)[];
  readMoves(reading: Reading<B>, text: string): number[];
  /** Whether a review names the other best moves beside one that was best. */
  readonly listsRivals: boolean;
}
