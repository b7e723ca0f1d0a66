// All that the reader knows of a puzzle. Each has its own, in its folder `reading`.
import type { Campaign } from "../core/campaign.ts";
import type { Size } from "../core/grid.ts";
import type { AnyBoard, Puzzle } from "../core/puzzle.ts";
import type { Tiling } from "../core/tiling.ts";
import type { Message, Position, Read } from "./problems.ts";

export interface Reading<B extends AnyBoard = AnyBoard, Note = Message> {
  readonly board: B;
  /** The input's own symbol for each ID. Show these only as text. */
  readonly symbols: readonly string[];
  /** What was skipped, and what was assumed. */
  readonly notes: readonly Note[];
  /** The title or comment above the board. */
  readonly title?: string;
}

/** The options of the library's `parse`. Each puzzle declares its own, beside its board object. */
// biome-ignore lint/suspicious/noEmptyInterface: declarations merge into it
export interface ParseOptions {}

/** The cells of a typed board, as they were written. */
export interface TypedGrid extends Size {
  readonly cells: readonly string[];
  /** The suffixes of board text that followed it, such as `;tiles=hexagons`. */
  readonly suffixes: string;
  at(cell: number): Position;
}

/** A puzzle's counterpart in Simon Tatham's collection. */
export interface Tatham<B> {
  readonly name: string;
  read(size: Size, description: string): Read<B>;
  /** Nothing, for a board that an ID cannot hold. */
  write(board: B, moveLimit: number): string | undefined;
  /** What his Copy command writes, where that does not tell the whole puzzle. */
  readonly picture?: RegExp;
}

/** It is made for one reading, and so holds what the person said of the text, such as a start. */
export interface Dialect<B extends AnyBoard = AnyBoard> {
  readonly puzzle: Puzzle<B>;
  readonly name: string;
  /** The folder of its pages, by which a link tells its puzzle. */
  readonly path: string;
  readonly levels?: Campaign;
  /** The board that is shared with no address. */
  readonly classic?: B;
  readonly tatham?: Tatham<B>;
  /** The tiling of typed rows and board text that name none. */
  readonly tiles?: Tiling | undefined;

  /** Whether rows with `/` between them hold only its own characters: by default, those of colors. */
  isBoardText?(rows: string): boolean;
  /** The character of board text for each ID. */
  symbolsOf(board: B): string[];
  fromText(text: string): Read<B>;
  /** The library's board, from JSON. Throws an error that names a bad field. */
  fromObject(object: AnyBoard): B;
  /** Gives each symbol its ID. `all` has the symbols of the whole text, if it has few. */
  fromGrid(grid: TypedGrid, all: readonly string[]): Read<Reading<B>>;
  /** Applies what the person said to a board that came as a link, an ID or an object. */
  withOptions(board: B): Read<B>;
  /** The options that the library's `parse` takes. Each throws at a bad value. */
  readonly parseOptions?: Readonly<Record<string, (value: unknown) => void>>;

  /** How many symbols a board can have, so that one more is no cell. Colors have no such number. */
  readonly maxSymbols: number;
  /** Whether a sheet that has only this mark may leave its other cells empty. */
  allowsEmpty?(mark: string): boolean;
  /** Whether a line under the size may give the start. */
  readonly hasStart?: boolean;
  /** A line that is not skipped as a title, since it would change the puzzle. */
  readonly setting?: RegExp;
  /** The part of a link that leads on from its board, to a position that a board cannot hold. */
  readonly laterPosition?: RegExp;
}

/** The puzzle to read, and the others, so that a board of theirs is refused by name. */
export type Dialects = readonly [own: Dialect, ...others: Dialect[]];
