// The reader, for every puzzle at once. A game page never imports this.
import { erase } from "../core/puzzle.ts";
import { fail, ok, type Result } from "../core/result.ts";
import type { Reading as AnyReading, Dialect, Dialects } from "../reading/dialect.ts";
import { boardsOfLink } from "../reading/links/link.ts";
import type { Message } from "../reading/problems.ts";
import { readInput } from "../reading/text/read.ts";
import type { Board, BoardOf, GameId } from "./board.ts";
import { floodDialect } from "./flood/reading/dialect.ts";
import { lightsDialect } from "./lights/reading/dialect.ts";

const DIALECTS = {
  flood: floodDialect,
  lights: lightsDialect,
};

/** What the person knows and the text does not say. A puzzle ignores the options of the others. */
export type ReadOptions = (typeof DIALECTS)[GameId] extends (options: infer O) => unknown
  ? O
  : never;
export type Reading<B extends Board = Board> = AnyReading<B, Message>;

const PLAIN = Object.values(DIALECTS).map((dialect) => erase<Dialect>(dialect({})));
const dialectOf = ({ game }: Board) => PLAIN.find(({ puzzle }) => puzzle.id === game)!;

function dialectsFor(game: GameId, options: ReadOptions = {}): Dialects {
  return [
    erase<Dialect>(DIALECTS[game](options)),
    ...PLAIN.filter(({ puzzle }) => puzzle.id !== game),
  ];
}

/** Reads the boards of a text or a file, in order. It never throws. */
export function readBoards<G extends GameId>(
  game: G,
  input: string | Uint8Array,
  options?: ReadOptions,
) {
  return readInput(dialectsFor(game, options), input) as Result<Reading<BoardOf<G>>[], Message>;
}

/** Reads a text that must hold one board. */
export function readBoard<G extends GameId>(
  game: G,
  input: string | Uint8Array,
  options?: ReadOptions,
): Result<Reading<BoardOf<G>>, Message> {
  const read = readBoards(game, input, options);
  if (!read.ok) return read;
  const count = read.value.length;
  return count === 1 ? ok(read.value[0]!) : fail({ code: "several-boards", count });
}

/** The boards that a fragment names: none, if it is not ours, and several only for a pack. */
export function readLink(game: GameId, fragment: string) {
  return boardsOfLink(dialectsFor(game), fragment) as Result<readonly Board[], Message>;
}

/** A board with the symbols of its board text. */
export function asReading(board: Board): Reading {
  return { board, symbols: dialectOf(board).symbolsOf(board), notes: [] };
}

/** Nothing, for a board that an ID cannot hold. */
export function toTathamId(board: Board, moveLimit: number): string | undefined {
  const isSquares = (board.tiles ?? "squares") === "squares" && !board.sideways;
  return isSquares ? dialectOf(board).tatham?.write(board, moveLimit) : undefined;
}
