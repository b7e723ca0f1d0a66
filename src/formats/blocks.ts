// Parts rows that have no size above them into boards.
import { MAX_SIDE, type Size } from "../core/grid.ts";
import { fail, ok, type Result } from "../core/result.ts";
import type { Reading } from "./dialect.ts";
import { type Context, readBlock, sizeOf } from "./layout.ts";
import type { Problem } from "./problems.ts";
import type { SortedRow } from "./sort.ts";
import { excerpt, type Line } from "./unwrap.ts";

export interface PlacedRow extends SortedRow {
  /** How many lines stand between it and the row before. */
  readonly gap: number;
  /** The title or else the comment among those lines. */
  readonly heading: Line | undefined;
}

/** A board, and the last line that belongs to it. */
export interface Found extends Reading {
  readonly end: number;
}

export type Rows = readonly PlacedRow[];
export type Outcome = Result<Found[], Problem>;

/** Fewer rows than this are more likely a piece of a board than a board. */
export const MIN_ROWS = 3;
/** A size in a title, as in `Size: 8x2` or `width = 8`. */
const STATED_SIDE = /(\d+) ?[x×] ?\d|\b(?:width|height|rows|col\w*s)\W{1,4}(\d+)/i;

export const isSquare = ({ board }: Reading) => board.width === board.height;

export function readFound(context: Context, block: Rows, size?: Size): Result<Found, Problem> {
  const read = readBlock(context, block, size);
  if (!read.ok) return read;
  const { heading } = block[0]!;
  const [, across, side = across] = STATED_SIDE.exec(heading?.text ?? "") ?? [];
  if (
    side &&
    !size &&
    block.length === 1 &&
    isSquare(read.value) &&
    Number(side) !== read.value.board.width
  ) {
    return fail({ code: "setting", text: excerpt(heading!.text), line: heading!.line });
  }
  // The empty row of a sheet that follows its title may be there only for the look.
  if (heading && !block[0]!.cells.some(Boolean)) {
    const asRow = sizeOf(read.value.board);
    const asHeader = { ...asRow, height: asRow.height - 1 };
    return fail({ code: "header-or-row", asHeader, asRow, line: block[0]!.line });
  }
  return ok({ ...read.value, ...titleOf(block[0]!), end: block.at(-1)!.line });
}

export const titleOf = ({ heading }: PlacedRow) => heading && { title: excerpt(heading.text) };

export function readEach(context: Context, blocks: readonly Rows[]): Outcome {
  const boards: Found[] = [];
  for (const block of blocks) {
    const read = readFound(context, block);
    if (!read.ok) return blocks.length > 1 ? fail({ line: block[0]!.line, ...read.error }) : read;
    boards.push(read.value);
  }
  return ok(boards);
}

export const strayLine = ({ text, line }: Line) =>
  fail({ code: "stray-line", text: excerpt(text), line });

/** Rows part where a list ends, at a title, and at a gap wider than that between all rows. */
export function blocksOf(rows: Rows): PlacedRow[][] {
  const spacing = rows.slice(1).reduce((least, { gap }) => Math.min(least, gap), Infinity);
  const blocks: PlacedRow[][] = [];
  for (const [index, row] of rows.entries()) {
    const before = rows[index - 1];
    const isWide =
      !row.group && row.cells.length > MAX_SIDE && Number.isInteger(Math.sqrt(row.cells.length));
    const isParted = row.gap > spacing || row.heading?.skip === "title" || isWide;
    if (!before || row.group !== before.group || (!row.group && isParted)) blocks.push([]);
    blocks.at(-1)!.push(row);
  }
  return blocks;
}

/** Boards with no size over them: one, or several that the text plainly keeps apart. */
export function unsized(context: Context, rows: Rows): Outcome {
  const blocks = blocksOf(rows);
  const whole = () => readEach(context, [rows]);
  if (blocks.length === 1) return isStack(rows) ? unclear(rows.length, rows[1]!) : whole();
  const tops = blocks.map((block) => block[0]!);
  const ungrouped = tops.find(({ group }) => !group);
  if (!ungrouped) return readEach(context, blocks);
  if (tops.some(({ group }) => group)) return strayLine(ungrouped);

  const apart = readEach(context, blocks);
  const isTall = (block: Rows) => block.length >= MIN_ROWS;
  const isWhole = (block: Rows) => block.length > 1 || block[0]!.cells.length > MAX_SIDE;
  const areTitled = blocks.every(
    (block) => block[0]!.heading && (isTall(block) || block[0]!.cells.length >= MIN_ROWS ** 2),
  );
  if (apart.ok && (areTitled || (blocks.every(isWhole) && apart.value.every(isSquare))))
    return apart;

  const title = tops.slice(1).find(({ heading }) => heading?.skip === "title")?.heading;
  const areBoards = blocks.filter(isTall).length > 1;
  if (title) return apart.ok || !areBoards ? strayLine(title) : apart;
  const glued = whole();
  if (!glued.ok) return blocks.every(isWhole) && (apart.ok || areBoards) ? apart : glued;
  const board = glued.value[0]!;
  const areAlike = blocks.every(({ length }) => length === blocks[0]!.length);
  if (isSquare(board) ? areBoards && areAlike : areBoards || areAlike)
    return unclear(blocks.length, tops[1]!);
  return ok([{ ...board, notes: [...board.notes, { code: "joined", line: tops[1]!.line }] }]);
}

const unclear = (count: number, { line }: Line) => fail({ code: "one-or-several", count, line });

/** A few long unbroken lines, each of which would make a square. */
function isStack(rows: Rows): boolean {
  const side = Math.sqrt(rows[0]!.cells.length);
  const isLong = Number.isInteger(side) && side >= (rows[1]?.gap ? 3 : 5);
  const isUnbroken = rows.every(
    ({ cells, separator, group }) => !separator && !group && cells.length === side ** 2,
  );
  return isLong && isUnbroken && rows.length > 1 && rows.length <= side;
}
