// What every dialect needs to turn typed cells into board text.
import { rows } from "../../core/grid.ts";
import type { Dialect, TypedGrid } from "../dialect.ts";
import { refuse } from "../problems.ts";
import { fold } from "./symbols.ts";

export const MAX_SYMBOL = 40;

export function refuseCell({ cells, at }: TypedGrid, cell: number) {
  const symbol = cells[cell]!.slice(0, MAX_SYMBOL);
  return refuse(
    symbol ? { code: "bad-cell", symbol, ...at(cell) } : { code: "blank-cell", ...at(cell) },
  );
}

/** Board text or its suffixes, with the tiling that the person gave, unless it has its own. */
export const withTiles = ({ tiles }: Dialect, text: string): string =>
  tiles && !text.includes(";tiles=") ? `${text};tiles=${tiles}` : text;

/** Board text, with the character of `alphabet` that stands where each symbol does. */
export function spell(grid: TypedGrid, symbols: readonly string[], alphabet: string): string {
  const characters = new Map(symbols.map((symbol, id) => [fold(symbol), alphabet[id]]));
  for (const [id, symbol] of symbols.entries()) characters.set(symbol, alphabet[id]);
  const cells = grid.cells.map(
    (cell) => characters.get(cell) ?? characters.get(fold(cell)) ?? cell,
  );
  return (
    rows(grid, cells)
      .map((row) => row.join(""))
      .join("/") + grid.suffixes
  );
}
