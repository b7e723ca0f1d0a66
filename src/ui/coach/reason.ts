// What puzzles of colors share in showing why a move lost par.
import t from "#text/coach";
import type { Review } from "../../core/coach.ts";
import { cellAt } from "../../core/grid.ts";
import type { AnyBoard } from "../../core/puzzle.ts";
import { placeName } from "../boards/tiles.ts";
import { nameOf } from "../colors/colors.ts";
import { spoken } from "../dom.ts";
import type { Guidance, Refuted } from "../face.ts";

/** A sentence for each kind of reason, by the number of colors or tiles. */
export type ReasonWords = Record<
  "colors" | "tiles",
  (count: number, left: number, isPar: boolean) => string
>;

/** `counted` are the cells whose colors are left. One of each color gets a ring. */
export function showReason(
  { board, reason, left, isPar }: Refuted<AnyBoard>,
  words: ReasonWords,
  counted: readonly number[],
): Guidance {
  const ringed =
    reason.kind === "tiles"
      ? reason.tiles.map(([row, column]) => cellAt(board, row, column)!)
      : [...new Map(counted.map((cell) => [board.cells[cell], cell])).values()];
  const names = ringed.map((cell) => t.tileAt(nameOf(board.cells[cell]!), placeName(board, cell)));
  const sentence = words[reason.kind](ringed.length, left, isPar);
  return { words: [sentence, spoken(` ${t.ringed(names)}`)], marks: { ringed } };
}

/** The reason for a reviewed move, if it has one. `board` is the position after it. */
export function refutedAt<B extends AnyBoard>(
  { par, moves }: Review,
  index: number,
  board: B,
): Refuted<B> | undefined {
  const { reason, line } = moves[index]!;
  if (!reason || !line) return undefined;
  return { board, reason, left: line.length - 1, isPar: index + line.length === par };
}
