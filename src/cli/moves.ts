// Moves as people write them: in the board's own symbols, or as rows and columns.
import { cellAt, place, range } from "../core/grid.ts";
import type { Reading } from "../formats/read.ts";
import { toRow } from "../formats/split.ts";
import { fold } from "../formats/vocabulary.ts";
import { Refusal } from "./args.ts";

export function moveName({ board, symbols }: Reading, move: number): string | [number, number] {
  return board.game === "flood" ? symbols[move]! : place(board, move);
}

export function listMoves(reading: Reading, moves: readonly number[]): string {
  const gap = reading.symbols.some((symbol) => symbol.includes(" ")) ? ", " : " ";
  return moves.map((move) => moveName(reading, move)).join(gap);
}

export function readMoves(reading: Reading, text: string): number[] {
  return (reading.board.game === "flood" ? readColors : readPresses)(reading, text);
}

function readColors({ symbols }: Reading, text: string): number[] {
  const ids = new Map(symbols.map((symbol, id) => [fold(symbol), id]));
  const hasDash = symbols.some((symbol) => symbol.includes("-"));
  const list = text
    .replaceAll("\ufe0f", "")
    .replace(hasDash ? /[[\]]/g : /[[\]-]/g, " ")
    .trim();
  const names = ids.has(fold(list))
    ? [list]
    : toRow({ text: list, line: 1, column: 1 }).cells.map(({ symbol }) => symbol);
  return (list ? names : []).map((name, index) => {
    const id = ids.get(fold(name));
    if (id !== undefined) return id;
    throw new Refusal(`Move ${index + 1}, "${name}", is not one of ${symbols.join(", ")}.`);
  });
}

function readPresses({ board }: Reading, text: string): number[] {
  const numbers = text.match(/\d+/g)?.map(Number) ?? [];
  if (numbers.length % 2 || /[^\d\s,;[\]()]/.test(text)) {
    throw new Refusal('--moves takes ROW,COL for each press, such as "1,2 3,3".');
  }
  return range(numbers.length / 2).map((index) => {
    const [row = 0, column = 0] = numbers.slice(2 * index, 2 * index + 2);
    const cell = cellAt(board, row, column);
    if (cell !== undefined) return cell;
    throw new Refusal(`Move ${index + 1}, ${row},${column}, is outside the board.`);
  });
}
