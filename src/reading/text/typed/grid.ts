// Makes a block into a rectangle of cells. Nothing is padded or dropped.
import { TOO_LARGE } from "../../../core/board-text.ts";
import { MAX_SIDE, type Size } from "../../../core/grid.ts";
import { fail, ok } from "../../../core/result.ts";
import type { TypedGrid } from "../../dialect.ts";
import { type Read, refuse } from "../../problems.ts";
import { refuseLine } from "../notes.ts";
import { symbolsOf } from "../symbols.ts";
import { type Block, mismatch } from "./blocks.ts";
import { areRuns, positionOf, type Row, rowsIn, toRow, widthOf } from "./cells.ts";

type Cells = Omit<TypedGrid, "suffixes">;

/** Boards that stand side by side have more space between them than between their cells. */
const SIDE_BY_SIDE = /^\S( \S)+( {2,}\S( \S)+)+$/u;
/** A size in a title, as in `Size: 8x2` or `width = 8`. */
const STATED_SIDE = /(\d+) ?[x×] ?\d|\b(?:width|height|rows|col\w*s)\W{1,4}(\d+)/i;

export function toGrid({ rows, header }: Block, isOneLine: boolean): Read<Cells> {
  const top = rows[0]!;
  const grid = isOneLine ? folded(top, header) : rectangle(rows);
  if (!grid.ok) return grid;
  const { width, height, cells } = grid.value;
  if (header) {
    const isSized = cells.length === header.width * header.height;
    const colors = header.colors < Infinity ? symbolsOf(cells.filter(Boolean)).size : 0;
    if (!isSized || ![width, height].includes(header.width) || colors > header.colors)
      return mismatch(header);
  }
  if (!top.heading) return grid;
  const [, across, side = across] = STATED_SIDE.exec(top.heading.text) ?? [];
  if (isOneLine && !header && side && width === height && Number(side) !== width)
    return refuseLine("setting", top.heading);
  // The empty row of a sheet that follows its title may be there only for the look.
  if (top.cells.some(Boolean)) return grid;
  const asHeader = { width, height: height - 1 };
  return refuse({ code: "header-or-row", asHeader, asRow: { width, height }, line: top.line });
}

function rectangle(rows: readonly Row[]): Read<Cells> {
  const [top, width] = [rows[0]!, widthOf(rows)];
  if (width > MAX_SIDE || rows.length > MAX_SIDE) return fail(TOO_LARGE);
  if (width === 0) return refuse({ code: "empty" });
  const count =
    rows[1] && rows.every(({ text }) => SIDE_BY_SIDE.test(text)) && top.text.split(/ {2,}/).length;
  if (count) return refuse({ code: "one-or-several", count, line: top.line });
  const indentOf = ({ cells, fields }: Row) => (cells === fields ? 0 : fields.findIndex(Boolean));
  const margin = Math.min(...rows.map(indentOf));
  const cells = rows.flatMap((row) => row.cells);
  // With one symbol, spaces that differ from row to row may be meant as cells.
  const hasOneSign = new Set(cells).size === 1 && !/^\d|../.test(cells[0]!);
  const isLoose = ({ text, line, column, separator, group }: Row, index: number) =>
    !group &&
    /^ ?$/.test(separator) &&
    (column !== top.column || text !== top.text || (separator > "" && line !== top.line + index));
  for (const [index, row] of rows.entries()) {
    const [line, found] = [row.line, row.cells.length];
    if (row.label) return refuseLine("stray-line", row);
    if (indentOf(row) > margin || (hasOneSign && isLoose(row, index)))
      return refuse({ code: "blank-cell", line });
    if (found !== width)
      return refuse({ code: "ragged", row: index + 1, found, expected: width, line });
  }
  const at = (cell: number) => positionOf(rows[Math.floor(cell / width)]!, cell % width);
  return ok({ width, height: rows.length, cells, at });
}

/** A lone line has marks between its rows, or is a list of rows, or a square of cells. */
function folded(row: Row, size: Size | undefined): Read<Cells> {
  const { cells, fields, text, line, column } = row;
  const marked = rowsIn(row);
  if (marked[0] && !size) return rectangle(marked);
  if (row.label) return folded(toRow({ text, line, column }), size);
  if (cells.length > MAX_SIDE ** 2) return fail(TOO_LARGE);
  if (!size && areRuns(cells))
    return rectangle(cells.map((run) => toRow({ ...row, text: run, group: row })));
  const side = Math.sqrt(cells.length);
  const { width, height } = size ?? { width: side, height: side };
  const isFull = Number.isInteger(width) && width * height === cells.length;
  if (!isFull && !fields[0]) return refuse({ code: "blank-cell", line });
  if (!isFull) return refuse({ code: "not-square", found: cells.length });
  if (width > MAX_SIDE || height > MAX_SIDE) return fail(TOO_LARGE);
  return ok({ width, height, cells, at: (cell) => positionOf(row, cell) });
}
