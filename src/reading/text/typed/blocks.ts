// Parts the rows of a text into blocks, one for each board. It looks at their shape alone.
import { MAX_SIDE, range, type Size } from "../../../core/grid.ts";
import { ok } from "../../../core/result.ts";
import type { Dialect } from "../../dialect.ts";
import { type Read, refuse, type SharedMessage } from "../../problems.ts";
import { excerpt, refuseLine, skipOf } from "../notes.ts";
import { countsUp } from "../symbols.ts";
import { isAlike, type Row, widthOf } from "./cells.ts";

export interface Block {
  readonly rows: readonly Row[];
  readonly notes: readonly SharedMessage[];
  readonly title?: string | undefined;
  /** The size line that it must match. */
  readonly header?: Header | undefined;
}

interface Header extends Size {
  readonly colors: number;
  readonly line: number;
}

type Rows = readonly Row[];

/** Fewer rows than this are more likely a piece of a board than a board. */
const MIN_ROWS = 3;

const numbersOf = ({ text, cells, separator, label, group }: Row) =>
  group || cells.length > 7 ? "" : separator && !label ? cells.join(" ") : text.trim();
const isSquareCount = (count: number) => Number.isInteger(Math.sqrt(count));
const isTall = (rows: Rows) => rows.length >= MIN_ROWS;
const titleOf = ({ heading }: Row) => heading && excerpt(heading.text);
const blockOf = (rows: Rows): Block => ({ rows, notes: [], title: titleOf(rows[0]!) });
export const mismatch = ({ width, height, line }: Omit<Header, "colors">) =>
  refuse({ code: "header-mismatch", size: { width, height }, line });

/** Every way to use up the rows: with a size or a count on top, and last with neither. */
export function findBlocks(dialect: Dialect, rows: Rows): Read<Block[]>[] {
  const [top, ...below] = rows;
  if (!top) return [refuse({ code: "empty" })];
  // In a single column, every cell would pass for a size.
  const isColumn = below.length > 1 && rows.every(({ cells }) => cells.length === 1);
  if (below.length === 0 || isColumn) return [unsized(rows)];
  const isCount = /^[1-9]\d*$/.test(numbersOf(top)) && below.some(({ cells }) => cells.length > 1);
  const withSizes =
    isCount && headerOf(below[0]!) ? counted(top, sized(dialect, below)) : undefined;
  const ways = [
    headerOf(top) && sized(dialect, rows),
    withSizes,
    isCount && !withSizes?.ok && counted(top, evenly(top, below)),
  ];
  return [...ways.filter((way) => !!way), unsized(rows)];
}

/** `5`, `4 5` and `12 12 6` give rows first; `5x4` gives columns first. */
function headerOf(row: Row): Header | undefined {
  const written = numbersOf(row).replace(/^(\d+) ?[x×] ?(\d+)$/i, "$2 $1");
  if (!/^[1-9]\d{0,2}( [1-9]\d{0,2}){0,2}$/.test(written)) return undefined;
  const [height = 0, width = height, colors = Infinity] = written.split(" ").map(Number);
  return { width, height, colors, line: row.line };
}

/** Boards that each stand under their size. */
function sized({ hasStart }: Dialect, rows: Rows): Read<Block[]> {
  const blocks: Block[] = [];
  for (let next = 0; next < rows.length; ) {
    const top = rows[next++]!;
    const header = headerOf(top);
    if (!header || next === rows.length) return refuseLine("stray-line", top);
    const notes = [skipOf("size", top)];
    const isPair = /^\d+ \d+$/.test(numbersOf(rows[next]!));
    const isStart = hasStart && isPair && header.width > 2 && rows[next + 1]?.cells[2];
    const start = isStart ? rows[next++] : undefined;
    const own = rowsUnder(header, rows, next);
    if (!own) return mismatch(header);
    // Any other start could count from 0 or 1, and put the row or the column first.
    if (start && numbersOf(start) !== "0 0") return refuseLine("setting", start);
    if (start) notes.push(skipOf("start", start));
    next += own.length;

    // Collections end each board with its optimum, and contests end their input with zeros.
    const isScore = /^\d{1,4}$/.test(rows[next]?.text ?? "") && header.colors < Infinity;
    if (isScore && rows[next]!.cells.length !== widthOf(own))
      notes.push(skipOf("end", rows[next++]!));
    if (next === rows.length - 1 && /^(0( 0)*|-1)$/.test(numbersOf(rows[next]!)))
      notes.push(skipOf("end", rows[next++]!));
    blocks.push({ rows: own, notes, header, title: titleOf(top) ?? titleOf(own[0]!) });
  }
  return ok(blocks);
}

/** The rows from `from` on that have the size, either way round, with or without labels. */
function rowsUnder({ width, height }: Size, rows: Rows, from: number): Rows | undefined {
  const { cells, group, mayBeTitle } = rows[from]!;
  if (!group && cells.length === width * height) return [rows[from]!];
  const hasLabels = mayBeTitle || (cells.length > 1 && countsUp(cells.slice(-width)));
  const shapes = [[height, width], [width, height], ...(hasLabels ? [[height + 1, width]] : [])];
  const fitting = shapes.flatMap(([length = 0, across = 0]) => {
    const own = rows.slice(from, from + length);
    const isWhole =
      own.every((row) => row.group === group) && (!group || rows[from + length]?.group !== group);
    const fits =
      own.length === length && isWhole && [0, Number(length > 1)].includes(widthOf(own) - across);
    return fits ? [own] : [];
  });
  // Of several, the one after which the rows change. Rows of two cells look like sizes.
  const isEnd = (own: Rows) =>
    !rows[from + own.length] || !isAlike(rows[from + own.length]!, own.at(-1)!);
  return (width > 2 && fitting.find(isEnd)) || fitting[0];
}

/** Boards under a line that says how many they are, or gives one size for all. */
function counted(top: Row, blocks: Read<Block[]>): Read<Block[]> {
  if (!blocks.ok) return blocks;
  const [first, ...rest] = blocks.value as [Block, ...Block[]];
  const [count, found, line] = [Number(numbersOf(top)), blocks.value.length, top.line];
  const header = { width: count, height: count, colors: Infinity, line };
  const notes = [skipOf(found === count ? "count" : "size", top), ...first.notes];
  const all = [{ ...first, notes }, ...rest];
  if (found === count) return ok(all);
  if (found === 1) return mismatch(header);
  return all.every(({ rows }) => rowsUnder(header, rows, 0)?.length === rows.length)
    ? ok(all.map((block) => ({ ...block, header })))
    : refuse({ code: "count-mismatch", count, found, line });
}

/** As many blocks as `top` says: as the text parts them, or of one height if it parts none. */
function evenly(top: Row, rows: Rows): Read<Block[]> {
  const [count, parts, width] = [Number(numbersOf(top)), partsOf(rows), widthOf(rows)];
  // The count must not also pass for the width of the boards.
  const isFlat = width >= MIN_ROWS ** 2 && isSquareCount(width) && width !== count;
  if (parts.length === count && parts.every((part) => part[1] || isFlat))
    return ok(parts.map(blockOf));
  const height = rows.length / count;
  const isBoard =
    height === 1 ? isFlat : height === width || (height >= MIN_ROWS && width !== count);
  if (parts[1] || rows[0]!.group || !Number.isInteger(height) || !isBoard) return unsized(rows);
  return ok(range(count).map((at) => blockOf(rows.slice(at * height, (at + 1) * height))));
}

/** Rows part where a list ends, at a title, and at a gap wider than that between all rows. */
function partsOf(rows: Rows): Row[][] {
  const spacing = rows.slice(1).reduce((least, { gap }) => Math.min(least, gap), Infinity);
  const parts: Row[][] = [];
  for (const [index, row] of rows.entries()) {
    const isLong = row.cells.length > MAX_SIDE && isSquareCount(row.cells.length);
    const isParted = row.gap > spacing || row.heading?.skip === "title" || isLong;
    if (!index || row.group !== rows[index - 1]!.group || (!row.group && isParted)) parts.push([]);
    parts.at(-1)!.push(row);
  }
  return parts;
}

/** Whether rows are a board by their shape: a square, once any labels are off, or numbered. */
function isComplete(rows: Rows): boolean {
  const width = widthOf(rows);
  if (rows.length === 1) return width > MAX_SIDE;
  if (rows.length === width) return true;
  const hasLabels = width > 2 && countsUp(rows[0]!.cells.slice(1 - width), /^(\D*)([012])$/);
  const leads = rows.slice(Number(hasLabels)).map(({ label, cells }) => label ?? cells[0] ?? "");
  return (hasLabels && rows.length === width + 1) || (isTall(rows) && countsUp(leads));
}

/** Boards with no size over them: one, or several that the text plainly keeps apart. */
function unsized(rows: Rows): Read<Block[]> {
  const parts = partsOf(rows);
  const apart = ok(parts.map(blockOf));
  const unclear = (count: number, { line }: Row) => refuse({ code: "one-or-several", count, line });
  if (!parts[1]) return isStack(rows) ? unclear(rows.length, rows[1]!) : apart;
  const tops = parts.map((part) => part[0]!);
  const ungrouped = tops.find(({ group }) => !group);
  if (tops.some(({ group }) => group))
    return ungrouped ? refuseLine("stray-line", ungrouped) : apart;

  const isTitled = (part: Rows) =>
    part[0]!.heading && (isTall(part) || widthOf(part) >= MIN_ROWS ** 2);
  if (parts.every(isTitled) || parts.every(isComplete)) return apart;
  const title = tops.slice(1).find(({ heading }) => heading?.skip === "title")?.heading;
  if (title) return refuseLine("stray-line", title);
  const width = widthOf(rows);
  if (parts.every((part) => part[1]) && parts.some((part) => widthOf(part) !== width)) return apart;

  // A stray blank line, unless the pieces could as well be boards.
  const areTall = parts.filter(isTall).length > 1;
  const areAlike = parts.every(({ length }) => length === parts[0]!.length);
  if (isComplete(rows) ? areTall && areAlike : areTall || areAlike)
    return unclear(parts.length, tops[1]!);
  return ok([{ ...blockOf(rows), notes: [{ code: "joined", line: tops[1]!.line }] }]);
}

/** A few long unbroken lines, each of which would make a square. */
function isStack(rows: Rows): boolean {
  const side = Math.sqrt(rows[0]!.cells.length);
  const isLong = Number.isInteger(side) && side >= (rows[1]?.gap ? 3 : 5);
  const isUnbroken = ({ cells, separator, group }: Row) =>
    !separator && !group && cells.length === side ** 2;
  return isLong && rows.length > 1 && rows.length <= side && rows.every(isUnbroken);
}
