import { checkFields } from "../core/check.ts";
import type { AnyBoard } from "../core/puzzle.ts";
import { ok } from "../core/result.ts";
import type { BoardObject, BoardOf, GameId, ObjectOf } from "../puzzles/board.ts";
import { toText } from "../puzzles/board-text.ts";
import { describe } from "../puzzles/messages.ts";
import { puzzleOf, toObject } from "../puzzles/puzzles.ts";
import {
  dialectOf,
  type Reading,
  type ReadOptions,
  readBoard,
  readBoards,
} from "../puzzles/readers.ts";
import type { ParseOptions } from "../reading/dialect.ts";
import type { Message } from "../reading/problems.ts";
import { checkBoard, checkGame, checkRun } from "./check.ts";

interface Read<B> {
  readonly board: B;
  /** The text's own symbol for each cell value. Show these only as text. */
  readonly symbols: readonly string[];
  /** What the reader skipped or assumed, such as which symbol is lit, in English. */
  readonly note?: string;
  /** The title or comment above the board. */
  readonly title?: string;
}

interface Refused {
  readonly ok: false;
  readonly error: {
    /** A short name for the cause, such as `ragged`. More may be added. */
    readonly code: string;
    /** The cause and, where known, the place, in English. */
    readonly message: string;
    /** Counted from 1. */
    readonly line?: number;
    readonly column?: number;
  };
}

export type Parsed<B = BoardObject> = { readonly ok: true; readonly value: Read<B> } | Refused;

/**
 * Reads one board: board text, a typed or pasted grid, the bytes of a file, a link, or a Tatham ID.
 * Text that is not one board comes back as an error value; it is never thrown.
 */
export function parse<G extends GameId>(
  game: G,
  input: string | Uint8Array,
  options?: ParseOptions,
): Parsed<ObjectOf<G>> {
  const read = readBoard(game, input, checked(game, input, options));
  return read.ok ? ok(worded(read.value)) : refused(read.error);
}

/** Like `parse`, for a text that may hold several boards. They come in order. */
export function parseAll<G extends GameId>(
  game: G,
  input: string | Uint8Array,
  options?: ParseOptions,
): { readonly ok: true; readonly value: Read<ObjectOf<G>>[] } | Refused {
  const read = readBoards(game, input, checked(game, input, options));
  return read.ok ? ok(read.value.map(worded)) : refused(read.error);
}

export function checkInput(input: unknown): void {
  if (
    typeof input !== "string" &&
    Object.prototype.toString.call(input) !== "[object Uint8Array]"
  ) {
    throw new TypeError("The input must be a string or a Uint8Array.");
  }
}

function checked(game: GameId, input: unknown, options: ParseOptions = {}): ReadOptions {
  checkGame(game);
  checkInput(input);
  const { parseOptions = {} } = dialectOf({ game });
  checkFields(`The options object of parse("${game}")`, options, Object.keys(parseOptions));
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  for (const [name, value] of given) parseOptions[name]!(value);
  return Object.fromEntries(given);
}

export function withNote<B extends AnyBoard>({ notes, ...reading }: Reading<B>): Read<B> {
  return { ...reading, ...(notes.length > 0 && { note: notes.map(describe).join(" ") }) };
}

function worded<G extends GameId>(reading: Reading<BoardOf<G>>): Read<ObjectOf<G>> {
  return { ...withNote(reading), board: toObject(reading.board) };
}

export function refused(problem: Message): Refused {
  const { code, line, column } = problem;
  const place = { ...(line && { line }), ...(column && { column }) };
  return { ok: false, error: { code, message: describe(problem), ...place } };
}

/** Writes board text, such as `012/120`, which `parse` reads back. */
export function format(board: BoardObject): string {
  return toText(checkBoard(board));
}

/**
 * The board after some moves: color IDs in Flood It, cell indices in Lights Out, and
 * `cell * 36 + color` in Quilt.
 * @throws RangeError if a move is illegal or follows the win.
 */
export function play<B extends BoardObject>(board: B, moves: readonly number[]): B {
  return { ...board, cells: checkRun(checkBoard(board), moves).cells };
}

/** Whether the board is one color, or has every light at the goal. */
export function isSolved(object: BoardObject): boolean {
  const board = checkBoard(object);
  return puzzleOf(board).rules.isSolved(board);
}
