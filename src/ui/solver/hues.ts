import { range } from "../../core/grid.ts";
import type { Board } from "../../games/board.ts";
import { withCells } from "../../player/draft.ts";

/** A board in the editor, with the symbols that it came in, by ID. */
export interface Draft {
  readonly board: Board;
  readonly symbols?: readonly string[] | undefined;
}

/** What people call each of our ten colors, or the nearest thing to it. */
const LOOKALIKES = [
  "b blue 🟦 🔵",
  "r red coral 🟥 🔴",
  "y yellow gold 🟨 🟡",
  "t c teal cyan",
  "p v purple violet 🟪 🟣",
  "g green lime 🟩 🟢",
  "pink magenta",
  "navy black ⬛ ⚫",
  "o orange brown rust 🟧 🟠 🟫 🟤",
  "w white gray grey silver ⬜ ⚪",
].map((names) => names.split(" "));

const lookalike = (symbol: string): number =>
  LOOKALIKES.findIndex((names) => names.includes(symbol.toLowerCase()));

/** Renumbers a pasted board so that "red" is not drawn in blue. Board text keeps its own IDs. */
export function inLikelyColors({
  board,
  symbols,
}: {
  board: Board;
  symbols: readonly string[];
}): Draft {
  if (board.game === "lights") return { board };
  if (symbols.every((symbol, id) => symbol === id.toString(36))) return { board, symbols };
  const wishes = symbols.map(lookalike);
  const spare = range(symbols.length + LOOKALIKES.length).filter((id) => !wishes.includes(id));
  const ids = wishes.map((wish, index) =>
    wish >= 0 && wishes.indexOf(wish) === index ? wish : spare.shift()!,
  );
  const renamed: string[] = [];
  for (const [index, id] of ids.entries()) renamed[id] = symbols[index]!;
  return {
    board: withCells(
      board,
      board.cells.map((cell) => ids[cell]!),
    ),
    symbols: renamed,
  };
}
