// Colored tiles as text, in color where the terminal has it. Nothing rests on the color alone.
import type { AnyBoard } from "../../core/puzzle.ts";
import type { Loaded } from "../puzzle.ts";
import { paint, paletteOf } from "./paint.ts";
import { drawCells } from "./tiling.ts";

const areEmoji = (symbols: readonly string[]) =>
  symbols.every((symbol) => /\p{ExtPict}/u.test(symbol));
const widthOf = (symbols: readonly string[]) =>
  areEmoji(symbols) ? 2 : Math.max(...symbols.map(({ length }) => length));

/** Each color as a tile of one width, the start's in brackets. Emoji bring their own color. */
export function tilesOf(
  symbols: readonly string[],
  palette = paletteOf(symbols),
): (id: number, isStart?: boolean) => string {
  const [isEmoji, width] = [areEmoji(symbols), widthOf(symbols)];
  return (id, isStart) => {
    // A wall or a gap has no symbol.
    if (id >= symbols.length) return ` ${"_".padEnd(width)} `;
    const symbol = isEmoji ? symbols[id] : symbols[id]!.padEnd(width);
    const text = isStart ? `[${symbol}]` : ` ${symbol} `;
    return isEmoji ? text : paint(text, palette[id]!);
  };
}

export function drawColors(
  { board, symbols, picture }: Loaded<AnyBoard>,
  { start, isNumbered = false }: { start?: number | number[]; isNumbered?: boolean },
): string {
  const tile = tilesOf(symbols, picture?.codes);
  const tiles = board.cells.map((id, cell) => tile(id, [start].flat().includes(cell)));
  return drawCells(board, tiles, { width: widthOf(symbols) + 2, isNumbered });
}
