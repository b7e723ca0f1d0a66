import { TOO_LARGE } from "../../../core/board-text.ts";
import { fail, mapAll, ok } from "../../../core/result.ts";
import type { Dialect, Reading } from "../../dialect.ts";
import { type Read, refuse } from "../../problems.ts";
import type { Line } from "../lines.ts";
import { type Found, refuseLine, withNotes } from "../notes.ts";
import { withTiles } from "../spell.ts";
import { type Block, findBlocks } from "./blocks.ts";
import { choose } from "./choose.ts";
import { areCoordinates } from "./coordinates.ts";
import { toGrid } from "./grid.ts";
import { withoutLabels } from "./labels.ts";
import { firstSymbols, tooTall, toRows } from "./rows.ts";
import { withoutTitles } from "./titles.ts";

/** Boards that are written row by row. */
export function readTyped(
  dialect: Dialect,
  lines: readonly Line[],
  tiling?: Line,
): Read<Reading[]> {
  const tall = tooTall(lines);
  if (tall) return fail({ ...TOO_LARGE, line: tall.line });
  const { rows, skipped } = withoutTitles(dialect, toRows(lines));
  const garbled = rows.find(({ text }) => text.includes("\ufffd"));
  if (garbled) return refuse({ code: "not-utf8", line: garbled.line });
  const all = firstSymbols(rows);
  const ways = findBlocks(dialect, rows);
  const suffixes = withTiles(dialect, tiling?.text ?? "");
  const readAll = (blocks: Block[]) =>
    mapAll(blocks, (block) => {
      const read = readBlock(dialect, block, suffixes, all);
      return read.ok || !blocks[1] ? read : fail({ line: block.rows[0]!.line, ...read.error });
    });
  const readings = ways.map((way) => (way.ok ? readAll(way.value) : way));
  const boards = choose(rows, ways, readings);
  if (tiling && boards.ok && boards.value.length > 1) return refuseLine("setting", tiling);
  return withNotes(dialect, boards, boards.ok ? skipped : lines);
}

function readBlock(dialect: Dialect, written: Block, suffixes: string, all: string[]): Read<Found> {
  const block = withoutLabels(written, dialect.maxSymbols);
  if (!block.ok) return block;
  const { rows, notes, title } = block.value;
  const { line, group } = rows[0]!;
  if (areCoordinates(rows, dialect.maxSymbols)) return refuse({ code: "coordinates", line });
  const grid = toGrid(
    block.value,
    written.rows.length === 1 && !group && !suffixes.includes("ring"),
  );
  const read = grid.ok ? dialect.fromGrid({ suffixes, ...grid.value }, all) : grid;
  if (!read.ok) return read;
  const { board, symbols, notes: own } = read.value;
  return ok({ board, symbols, notes: [...notes, ...own], title, end: rows.at(-1)!.line });
}
