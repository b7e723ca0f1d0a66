import type { Size } from "../core/grid.ts";
import type { Result } from "../core/result.ts";
import type { Board, BoardObject } from "../games/board.ts";
import type { Note, Position, Problem } from "./problems.ts";

/** What the person knows and the text does not say. A puzzle ignores what it has no use for. */
export interface ReadOptions {
  /** The symbol of a lit lamp in a typed grid. */
  readonly lit?: string | undefined;
  /** How many states a lamp has. The cells are then digits. */
  readonly states?: number | undefined;
  /** Where the flood starts, in place of the board's own start. */
  readonly start?: "center" | readonly [row: number, column: number] | undefined;
}

export interface Reading<B extends Board = Board> {
  readonly board: B;
  /** The input's own symbol for each ID. Show these only as text. */
  readonly symbols: readonly string[];
  /** What was skipped, and what was assumed. */
  readonly notes: readonly Note[];
  /** The title or comment above the board. */
  readonly title?: string;
}

/** The cells of a typed grid, as they were written. */
export interface Layout extends Size {
  readonly cells: readonly string[];
  at(cell: number): Position;
}

/** All that the reader must know of one puzzle. */
export interface Dialect<B extends Board = Board> {
  /** The folder of its pages, by which a link tells its puzzle. */
  readonly path: string;
  /** Whether rows with `/` between them hold only its own characters. */
  isBoardText(rows: string, options: ReadOptions): boolean;
  fromText(text: string, options: ReadOptions): Result<B, Problem>;
  /** The library's board, from JSON. Throws a `RangeError` that names a bad field. */
  fromObject(object: BoardObject): B;
  /** The character of board text for each ID. */
  symbolsOf(board: B): string[];

  /** Gives each symbol of a typed grid its ID. `all` is the symbols of the whole text. */
  read(layout: Layout, options: ReadOptions, all: readonly string[]): Result<Reading<B>, Problem>;
  /** Whether a grid has two symbols at most, so that a third is no cell. */
  isBinary(options: ReadOptions): boolean;
  /** Whether a sheet of one symbol may leave its other cells empty. */
  readonly allowsEmpty: boolean;
  /** Whether a line under the size may give the start. */
  readonly hasStart: boolean;
  /** A line that is not skipped as a title, since it would change the puzzle. */
  readonly setting: RegExp;

  /** Its counterpart in Simon Tatham's collection. */
  readonly tatham: {
    readonly name: string;
    read(size: Size, description: string): Result<B, Problem>;
    /** Nothing, for a board that an ID cannot hold. */
    write(board: B, moveLimit: number): string | undefined;
    /** What his Copy command writes, where that does not tell the whole puzzle. */
    readonly picture?: RegExp;
  };
}
