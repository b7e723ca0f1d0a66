// Colored tiles as text, in color where the terminal has it. Nothing rests on the color alone.
import type { AnyBoard } from "../../core/puzzle.ts";
import type { Loaded } from "../puzzle.ts";
import { paint, paletteOf } from "./paint.ts";
import { drawCells } from "./tiling.ts";
import { padded, widthOf } from "./words.ts";

/** Each color as a tile of one width, the start's in brackets. Emoji bring their own color. */
export function tilesOf(
  symbols: readonly string[],
  palette = paletteOf(symbols),
): (id: number, isStart?: boolean) => string {
  const isEmoji = symbols.some((symbol) => /\p{ExtPict}/u.test(symbol));
  const labels = padded([...symbols, "_"]);
  return (id, isStart) => {
    // A wall or a gap has no symbol.
    if (id >= symbols.length) return ` ${labels.at(-1)} `;
    const text = isStart ? `[${labels[id]}]` : ` ${labels[id]} `;
    return isEmoji ? text : paint(text, palette[id]!);
  };
}

export function drawColors(
  { board, symbols, picture }: Loaded<AnyBoard>,
  { start, isNumbered = false }: { start?: number | number[]; isNumbered?: boolean },
): string {
  const tile = tilesOf(symbols, picture?.codes);
  const tiles = board.cells.map((id, cell) => tile(id, [start].flat().includes(cell)));
  return drawCells(board, tiles, { width: Math.max(...symbols.map(widthOf)) + 2, isNumbered });
}
