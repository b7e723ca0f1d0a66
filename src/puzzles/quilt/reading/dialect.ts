// How people write Quilt boards. Symbols are only labels.

import { ALPHABET } from "../../../core/board-text.ts";
import { fail, ok } from "../../../core/result.ts";
import type { Dialect, Reading } from "../../../reading/dialect.ts";
import type { Read } from "../../../reading/problems.ts";
import { readColors } from "../../../reading/text/colors.ts";
import { MAX_SYMBOL } from "../../../reading/text/spell.ts";
import { fold } from "../../../reading/text/symbols.ts";
import { CAMPAIGN } from "../levels.ts";
import { limitProblem } from "../limits.ts";
import { checkObject } from "../object.ts";
import { quiltPuzzle } from "../puzzle.ts";
import { type QuiltBoard, quiltBoard } from "../rules.ts";
import { fromText } from "../text.ts";
import type { QuiltMessage } from "../words/en/reading.ts";

export const dialect = (): Dialect<QuiltBoard> => ({
  puzzle: quiltPuzzle,
  name: "Quilt",
  path: "quilt",
  levels: CAMPAIGN,

  symbolsOf: ({ colors }) => [...ALPHABET.slice(0, colors.at(-1)! + 1)],
  fromText,
  fromObject(object: QuiltBoard) {
    const board = { ...quiltBoard(object, object.goal), ...object };
    checkObject(board);
    return board;
  },
  fromGrid(grid) {
    const colors = readColors(grid);
    if (!colors.ok) return colors;
    const board = fromText(colors.value.text);
    return board.ok ? ok({ board: board.value, symbols: colors.value.symbols, notes: [] }) : board;
  },
  withOptions(board) {
    const problem = limitProblem(board);
    return problem ? fail(problem) : ok(board);
  },
  maxSymbols: Infinity,
  setting: /\b(goal|target)( colou?r)?\s*([:=]|is\b)|\bend (in|on|with)\b|목표/i,
});

/** A reading whose board must end in the color that it writes as `symbol`. */
export function withGoal(reading: Reading<QuiltBoard>, symbol: string): Read<Reading<QuiltBoard>> {
  const { board, symbols } = reading;
  const goal = board.colors.find((id) => fold(symbols[id]!) === fold(symbol));
  if (goal !== undefined) return ok({ ...reading, board: quiltBoard(board, goal) });
  return fail<QuiltMessage>({ code: "unknown-goal", symbol: symbol.slice(0, MAX_SYMBOL) });
}
