// Reads one block of rows as one board.

import { TOO_LARGE } from "../core/board-text.ts";
import { countsOf } from "../core/counts.ts";
import { MAX_SIDE, type Size } from "../core/grid.ts";
import { fail, ok, type Result } from "../core/result.ts";
import type { Dialect, Layout, Reading, ReadOptions } from "./dialect.ts";
import { peel } from "./labels.ts";
import type { Problem } from "./problems.ts";
import type { SortedRow } from "./sort.ts";
import { areRuns, positionOf, type Row, rowsIn, toRow } from "./split.ts";
import { excerpt } from "./unwrap.ts";
import { countsUp } from "./vocabulary.ts";

/** All that is needed to read a block, beyond its rows. */
export interface Context {
  readonly dialect: Dialect;
  readonly options: ReadOptions;
  /** Whether a board has two symbols at most, so that any other is no cell. */
  readonly isBinary: boolean;
  /** The symbols of the whole text, for a board that shows only one of the two. */
  readonly symbols: readonly string[];
}

/** Groups of cells with a wider space between them. */
const SIDE_BY_SIDE = /^\S( \S)+( {2,}\S( \S)+)+$/u;

export const sizeOf = ({ width, height }: Size): Size => ({ width, height });

/** The one board that the rows can be. `size` is how a lone line is to be folded. */
export function readBlock(
  context: Context,
  block: readonly SortedRow[],
  size?: Size,
): Result<Reading, Problem> {
  if (block.length > 2 * MAX_SIDE) return fail(TOO_LARGE);
  const last = block.at(-1)!;
  if (last.mayBeTitle && !last.separator && block.length > 1) {
    return fail({ code: "stray-line", text: excerpt(last.text), line: last.line });
  }
  const line = block[0]!.line;
  const tries = peel(block, context.isBinary).map(({ rows, skips }) => {
    const layout =
      rows.length === 1 && !rows[0]!.group && block.length === 1
        ? folded(rows[0]!, size)
        : rectangle(rows);
    const read = layout.ok
      ? context.dialect.read(layout.value, context.options, context.symbols)
      : layout;
    return read.ok ? ok({ ...read.value, notes: [...skips, ...read.value.notes] }) : read;
  });
  const [first, second] = tries.flatMap((each) => (each.ok ? [each.value] : []));
  // Where any symbol can be a cell, an edge that makes a poor row is not thereby a label.
  const isOpen = !context.isBinary && !context.options.states;
  if (first && (second || (isOpen && !tries[0]!.ok))) {
    const asHeader = sizeOf((second ?? first).board);
    const asRow = { width: block[0]!.cells.length, height: block.length };
    const code = asRow.height === asHeader.height ? "labels-or-cells" : "header-or-row";
    return second || asHeader.height > 1 ? fail({ code, asHeader, asRow, line }) : tries[0]!;
  }
  if (isCoordinates(block, !!first)) return fail({ code: "coordinates", line });
  const top = block[0]!;
  if (
    first?.board.height === block.length &&
    block[1] &&
    !top.group &&
    top.cells.length > 2 &&
    countsUp(top.cells)
  )
    return ok({ ...first, notes: [...first.notes, { code: "counting-row", line }] });
  // Asking which symbol is lit shows that all else was in order.
  return first
    ? ok(first)
    : (tries.find((each) => !each.ok && each.error.code === "unclear-pair") ?? tries[0]!);
}

/** `A1 B2`, a place on each line, or every place of a grid with its value. */
function isCoordinates(block: readonly Row[], isBoard: boolean): boolean {
  const places =
    block.length === 1 ? block[0]!.cells : block.map(({ cells }) => cells.slice(0, 2).join());
  if (places.length < 2 || new Set(places).size < places.length) return false;
  const named = block.flatMap(({ cells, separator, text }) => (separator ? cells : [text]));
  if (!isBoard && named.every((place) => /^([a-z]\d\d?|r\d+c\d+)$/i.test(place))) return true;
  if (block.length === 1) return !isBoard && /^(\d+,\d+([\s;]+|$)){2,}$/.test(block[0]!.text);
  if (
    !places.every((place) => /^\d{1,3},\d{1,3}$/.test(place)) ||
    !block.every(({ separator }) => separator)
  )
    return false;
  if (block.every(({ cells }) => cells.length === 2)) return !isBoard;
  const [rows, columns] = [0, 1].map((at) => new Set(block.map(({ cells }) => cells[at])).size);
  const isFull = rows! > 1 && columns! > 1 && rows! * columns! === block.length;
  return isFull && block.length > 4 && block.every(({ cells }) => cells.length === 3);
}

function rectangle(rows: readonly Row[]): Result<Layout, Problem> {
  const tally = countsOf(rows.map(({ cells }) => cells.length));
  const [expected] = [...tally].reduce((best, each) => (each[1] > best[1] ? each : best));
  if (expected > MAX_SIDE || rows.length > MAX_SIDE) return fail(TOO_LARGE);
  if (expected === 0) return fail({ code: "empty" });

  if (rows.length > 1 && rows.every(({ text }) => SIDE_BY_SIDE.test(text))) {
    return fail({
      code: "one-or-several",
      count: rows[0]!.text.split(/ {2,}/).length,
      line: rows[0]!.line,
    });
  }
  const indentOf = ({ cells, fields }: Row) => (cells === fields ? 0 : fields.findIndex(Boolean));
  const [top] = rows as [Row];
  const margin = Math.min(...rows.map(indentOf));
  const cells = rows.flatMap((row) => row.cells);
  // With one symbol, spaces that differ from row to row may be meant as cells.
  const isLoose = ({ text, line, column, separator, group }: Row, index: number) =>
    !group &&
    /^ ?$/.test(separator) &&
    (column !== top.column || text !== top.text || (separator > "" && line !== top.line + index));
  const hasOneSign = new Set(cells).size === 1 && !/^\d|../.test(cells[0]!);
  for (const [index, row] of rows.entries()) {
    const { line, label } = row;
    if (label) return fail({ code: "stray-line", text: excerpt(row.text), line });
    if (indentOf(row) > margin || (hasOneSign && isLoose(row, index)))
      return fail({ code: "blank-cell", line });
    if (row.cells.length !== expected) {
      return fail({ code: "ragged", row: index + 1, found: row.cells.length, expected, line });
    }
  }
  const at = (cell: number) => positionOf(rows[Math.floor(cell / expected)]!, cell % expected);
  return ok({ width: expected, height: rows.length, cells, at });
}

/** A lone line has marks between its rows, or is a list of rows, or a square of cells. */
function folded(row: Row, size: Size | undefined): Result<Layout, Problem> {
  const { cells, fields, line } = row;
  const marked = rowsIn(row, "/|;");
  if (marked?.length && !size) return rectangle(marked);
  if (row.label) return folded(toRow({ text: row.text, line, column: row.column }), size);
  if (cells.length > MAX_SIDE ** 2) return fail(TOO_LARGE);
  if (!size && areRuns(cells))
    return rectangle(cells.map((text) => toRow({ ...row, text, group: row })));
  const side = Math.sqrt(cells.length);
  const { width, height } = size ?? { width: side, height: side };
  if (!Number.isInteger(width) || width * height !== cells.length) {
    return fail(
      fields[0] ? { code: "not-square", found: cells.length } : { code: "blank-cell", line },
    );
  }
  if (width > MAX_SIDE || height > MAX_SIDE) return fail(TOO_LARGE);
  return ok({ width, height, cells, at: (cell) => positionOf(row, cell) });
}
