// Boards and moves as text, in color where the terminal has it. Nothing rests on the color alone.
import { place, range, rows } from "../core/grid.ts";
import type { Reading } from "../formats/read.ts";
import { LIT, type LightsBoard, MISSING } from "../games/lights-out/rules.ts";
import { paint, paletteOf } from "./paint.ts";

/** Codes of the 256-color terminal. */
const LAMP = 220;
const DARK = 238;

/** Each color as a tile of one width, the start's in brackets. Emoji bring their own color. */
function tilesOf(symbols: readonly string[]): (id: number, isStart?: boolean) => string {
  const isEmoji = symbols.every((symbol) => /\p{ExtPict}/u.test(symbol));
  const width = Math.max(...symbols.map(({ length }) => length));
  const palette = paletteOf(symbols);
  return (id, isStart) => {
    const symbol = isEmoji ? symbols[id] : symbols[id]!.padEnd(width);
    const text = isStart ? `[${symbol}]` : ` ${symbol} `;
    return isEmoji ? text : paint(text, palette[id]!);
  };
}

/** With row and column numbers, and brackets around the `marked` squares. */
export function drawLights(board: LightsBoard, marked: readonly number[] = []): string {
  const isMarked = new Set(marked);
  const squares = board.cells.map((state, cell) => {
    if (state === MISSING) return "   ";
    const sign = state === LIT ? "#" : ".";
    return paint(isMarked.has(cell) ? `[${sign}]` : ` ${sign} `, state === LIT ? LAMP : DARK);
  });
  const labels = range(board.width).map((column) => `${column + 1}`.padStart(2).padEnd(3));
  return [labels, ...rows(board, squares)]
    .map((row, number) => `${`${number || ""}`.padStart(3)} ${row.join("")}`.trimEnd())
    .join("\n");
}

export function drawBoard({ board, symbols }: Reading): string {
  if (board.game === "lights") return drawLights(board);
  const tile = tilesOf(symbols);
  const tiles = board.cells.map((id, cell) => tile(id, cell === board.start));
  return rows(board, tiles)
    .map((row) => row.join("").trimEnd())
    .join("\n");
}

const MOVES_PER_LINE = 5;

/** Flood It moves in numbered fives, to keep one's place; Lights Out presses by row. */
export function drawMoves({ board, symbols }: Reading, moves: readonly number[]): string {
  if (board.game === "lights") {
    const places = moves.map((cell) => place(board, cell));
    return [...new Set(places.map(([row]) => row))]
      .map((row) => {
        const columns = places.filter(([at]) => at === row).map(([, column]) => column);
        return `Row ${row}: column${columns.length > 1 ? "s" : ""} ${columns.join(", ")}`;
      })
      .join("\n");
  }
  const tile = tilesOf(symbols);
  const size = { width: MOVES_PER_LINE, height: Math.ceil(moves.length / MOVES_PER_LINE) };
  return rows(size, moves)
    .map((line, index) => {
      const number = `${index * MOVES_PER_LINE + 1}.`.padStart(`${moves.length}.`.length);
      return `${number} ${line.map((move) => tile(move)).join(" ")}`.trimEnd();
    })
    .join("\n");
}
