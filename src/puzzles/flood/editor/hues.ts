import { range } from "../../../core/grid.ts";
import type { Draft } from "../../../ui/solver/state.ts";
import { type FloodBoard, floodBoard, WALL } from "../rules.ts";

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
export function inLikelyColors(board: FloodBoard, symbols: readonly string[]): Draft<FloodBoard> {
  if (symbols.every((symbol, id) => symbol === id.toString(36))) return { board, symbols };
  const wishes = symbols.map(lookalike);
  const spare = range(WALL).filter((id) => !wishes.includes(id));
  const ids = wishes.map((wish, index) =>
    wish >= 0 && wishes.indexOf(wish) === index ? wish : spare.shift()!,
  );
  const cells = board.cells.map((cell) => ids[cell] ?? WALL);
  return {
    board: floodBoard({ ...board, cells }, board.start),
    symbols: range(Math.max(...ids) + 1).map((id) => symbols[ids.indexOf(id)] ?? ""),
  };
}
