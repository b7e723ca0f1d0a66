// How people write duels. Symbols are only labels, and there are six colors unless more are used.

import { DIGITS } from "../../../core/board-text.ts";
import { ok } from "../../../core/result.ts";
import type { Dialect } from "../../../reading/dialect.ts";
import { readColors } from "../../../reading/text/colors.ts";
import { distinct, kindsOf } from "../../../reading/text/symbols.ts";
import { checkObject } from "../object.ts";
import { type Duel, duelPuzzle } from "../puzzle.ts";
import { checkDuel, USUAL_COLORS } from "../text.ts";

/** A color that no tile has can still be picked, so it needs a symbol too, of the board's kind. */
function withSpares(symbols: readonly string[], colors: number): string[] {
  const kinds = kindsOf(symbols);
  const letters = kinds.has("lower") ? "xyzwvu" : "XYZWVU";
  const isNumbered = kinds.size === 1 && kinds.has("number");
  return distinct([...symbols, ...(isNumbered ? "123456" : letters)]).slice(0, colors);
}

export const dialect = (): Dialect<Duel> => ({
  puzzle: duelPuzzle,
  name: "Duel",
  path: "duel",

  symbolsOf: ({ colors }) => [...DIGITS.slice(0, colors)],
  fromText: duelPuzzle.fromText,
  fromObject(object: Duel) {
    checkObject(object);
    return object;
  },
  fromGrid(grid) {
    const read = readColors(grid);
    if (!read.ok) return read;
    const { text, symbols } = read.value;
    const colors = Math.max(USUAL_COLORS, symbols.length);
    const board = duelPuzzle.fromText(`${text};colors=${colors}`);
    if (!board.ok) return board;
    return ok({ board: board.value, symbols: withSpares(symbols, colors), notes: [] });
  },
  withOptions: checkDuel,
  maxSymbols: Infinity,
  laterPosition: /(&turn=2|&moves=\w+)+/,
});
