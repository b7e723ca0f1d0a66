// Tiles and moves as text, in color where the terminal has it. Nothing rests on the color alone.

import type { Loaded } from "../../../cli/face.ts";
import { paint, paletteOf } from "../../../cli/paint.ts";
import { drawCells } from "../../../cli/tiling.ts";
import { rows } from "../../../core/grid.ts";
import { type FloodBoard, WALL } from "../rules.ts";

const MOVES_PER_LINE = 5;

const areEmoji = (symbols: readonly string[]) =>
  symbols.every((symbol) => /\p{ExtPict}/u.test(symbol));
const widthOf = (symbols: readonly string[]) =>
  areEmoji(symbols) ? 2 : Math.max(...symbols.map(({ length }) => length));

/** Each color as a tile of one width, the start's in brackets. Emoji bring their own color. */
function tilesOf(
  symbols: readonly string[],
  palette = paletteOf(symbols),
): (id: number, isStart?: boolean) => string {
  const [isEmoji, width] = [areEmoji(symbols), widthOf(symbols)];
  return (id, isStart) => {
    if (id === WALL) return ` ${"_".padEnd(width)} `;
    const symbol = isEmoji ? symbols[id] : symbols[id]!.padEnd(width);
    const text = isStart ? `[${symbol}]` : ` ${symbol} `;
    return isEmoji ? text : paint(text, palette[id]!);
  };
}

export function drawTiles({ board, symbols, picture }: Loaded<FloodBoard>): string {
  const tile = tilesOf(symbols, picture?.codes);
  const tiles = board.cells.map((id, cell) => tile(id, cell === board.start));
  return drawCells(board, tiles, { width: widthOf(symbols) + 2, isNumbered: false });
}

/** In numbered fives, to keep one's place. */
export function drawMoves({ symbols, picture }: Loaded, moves: readonly number[]): string {
  const tile = tilesOf(picture?.names ?? symbols, picture?.codes);
  const size = { width: MOVES_PER_LINE, height: Math.ceil(moves.length / MOVES_PER_LINE) };
  return rows(size, moves)
    .map((line, index) => {
      const number = `${index * MOVES_PER_LINE + 1}.`.padStart(`${moves.length}.`.length);
      return `${number} ${line.map((move) => tile(move)).join(" ")}`.trimEnd();
    })
    .join("\n");
}
