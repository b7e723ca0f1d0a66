// The reader, for every puzzle at once. A game page never imports this.
import type { AnyBoard } from "../core/puzzle.ts";
import { fail, ok, type Result } from "../core/result.ts";
import type { Tiling } from "../core/tiling.ts";
import type { Reading as AnyReading, Dialect, Dialects } from "../reading/dialect.ts";
import { boardsOfLink } from "../reading/links/link.ts";
import type { Message } from "../reading/problems.ts";
import { readInput } from "../reading/text/read.ts";
import type { Board, BoardOf, GameId } from "./board.ts";
import { byPuzzle } from "./folders.ts";

/** What the person knows and the text does not say. A puzzle ignores the options of the others. */
export type ReadOptions = Readonly<{ tiles?: Tiling | undefined; [option: string]: unknown }>;
export type Reading<B extends AnyBoard = Board> = AnyReading<B, Message>;

const DIALECTS = byPuzzle<(options: ReadOptions) => Dialect>(
  import.meta.glob("./*/reading/dialect.ts", { eager: true, import: "dialect" }),
);
const PLAIN: Dialect[] = Object.values(DIALECTS).map((dialect) => dialect({}));
export const dialectOf = ({ game }: { game: string }) =>
  PLAIN.find(({ puzzle }) => puzzle.id === game)!;

function dialectsFor(game: string, options: ReadOptions = {}): Dialects {
  const own = Object.assign(DIALECTS[game]!(options), { tiles: options.tiles });
  return [own, ...PLAIN.filter(({ puzzle }) => puzzle.id !== game)];
}

/** Reads the boards of a text or a file, in order, for any folder with a dialect. It never throws. */
export function readAny<B extends AnyBoard>(
  game: B["game"],
  input: string | Uint8Array,
  options?: ReadOptions,
) {
  return readInput(dialectsFor(game, options), input) as Result<Reading<B>[], Message>;
}

export function readBoards<G extends GameId>(
  game: G,
  input: string | Uint8Array,
  options?: ReadOptions,
) {
  return readAny<BoardOf<G>>(game as BoardOf<G>["game"], input, options);
}

/** For a text that must hold one board. */
export function onlyOne<T>(read: Result<T[], Message>): Result<T, Message> {
  if (!read.ok) return read;
  const count = read.value.length;
  return count === 1 ? ok(read.value[0]!) : fail({ code: "several-boards", count });
}

export const readBoard = <G extends GameId>(...asked: Parameters<typeof readBoards<G>>) =>
  onlyOne(readBoards(...asked));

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
