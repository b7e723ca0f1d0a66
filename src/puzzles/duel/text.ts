import {
  ALPHABET,
  badSuffix,
  DIGITS,
  readText,
  type TextProblem,
  writeText,
} from "../../core/board-text.ts";
import { place } from "../../core/grid.ts";
import { fail, ok, type Result } from "../../core/result.ts";
import { cornerOf, type DuelBoard, MAX_COLORS, start } from "./rules.ts";

export const USUAL_COLORS = 6;
/** The players hold two, and a move needs another. */
const FEWEST_COLORS = 3;
export const MAX_TILES = 64;

/** Why a board cannot be a duel: plain data in no language. */
export type DuelProblem = Readonly<
  | { code: "too-many-tiles"; tiles: number; limit: number }
  | { code: "squares-only" }
  | { code: "no-walls" }
  | { code: "too-few-colors"; colors: number; least: number }
  | { code: "too-many-colors"; found: number; limit: number }
  /** The tile at `place` has a color that is not among the board's `colors`. */
  | { code: "extra-color"; place: readonly [number, number]; colors: number }
  | { code: "joined-corners" }
>;

export function checkDuel<B extends DuelBoard>(board: B): Result<B, DuelProblem> {
  const { cells, colors, tiles = "squares" } = board;
  if (cells.length > MAX_TILES) {
    return fail({ code: "too-many-tiles", tiles: cells.length, limit: MAX_TILES });
  }
  if (tiles !== "squares") return fail({ code: "squares-only" });
  if (colors < FEWEST_COLORS) return fail({ code: "too-few-colors", colors, least: FEWEST_COLORS });
  if (colors > MAX_COLORS)
    return fail({ code: "too-many-colors", found: colors, limit: MAX_COLORS });
  const extra = cells.findIndex((color) => color >= colors);
  if (extra >= 0) return fail({ code: "extra-color", place: place(board, extra), colors });
  if (start(board).owners[cornerOf(board, 2)] !== 2) return fail({ code: "joined-corners" });
  return ok(board);
}

/** The player to move is at the bottom left. */
export function readDuel(text: string): Result<DuelBoard, TextProblem | DuelProblem> {
  const read = readText(text, ALPHABET);
  if (!read.ok) return read;
  const { grid, suffixes } = read.value;
  if (grid.cells.includes(DIGITS.length)) return fail({ code: "no-walls" });
  // Drawn sideways, the players' corners would change places.
  if (grid.sideways) return badSuffix("sideways");
  let colors = USUAL_COLORS;
  for (const suffix of suffixes) {
    const count = /^colors=(\d+)$/.exec(suffix)?.[1];
    if (count === undefined) return badSuffix(suffix);
    colors = Number(count);
  }
  return checkDuel({ ...grid, colors });
}

export const writeDuel = (board: DuelBoard): string =>
  writeText(board, (color) => DIGITS[color]!, [
    board.colors !== USUAL_COLORS && `colors=${board.colors}`,
  ]);
