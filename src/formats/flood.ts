// How people write Flood It boards. Symbols are only labels.
import { cellAt, place, range, rows, type Size } from "../core/grid.ts";
import { fail, ok, type Result } from "../core/result.ts";
import { checkFlood } from "../games/flood/check.ts";
import { type FloodBoard, floodBoard, MAX_COLORS } from "../games/flood/rules.ts";
import { ALPHABET, fromText } from "../games/flood/text.ts";
import { checkLength, distinct, MAX_SYMBOL, refuseCell, spell } from "./cells.ts";
import type { Dialect, Layout, Reading, ReadOptions } from "./dialect.ts";
import type { Problem } from "./problems.ts";
import { findSlip } from "./slips.ts";
import { areNames, bare, fold, isKnownWord, isWord, kindOf } from "./vocabulary.ts";

const WALL = "_";
const NAME = /^\p{L}[\p{L}\p{M}\d _'-]*$/u;
const HEX = /^(#[\da-f]{3,8}|[\da-f]{6})$/i;
/** Separators, brackets, quotes, borders, and what stands for a character that was lost. */
const NEVER_COLOR = /^$|[\s[\](){}<>"'`,;|/\\?─-╿\ufffd\p{C}]|\p{ExtPict}{2}/u;
/** The signs that can be colors beside letters, digits or emoji. */
const COLOR_SIGN = /^[#@$%&*+]$|^[^\0-\xff\p{P}]/u;
const TATHAM_COLORS = 10;

function isColor(symbol: string): boolean {
  if (symbol.length > MAX_SYMBOL) return false;
  if (kindOf(symbol) === "number") return symbol.length <= 2;
  return isWord(symbol)
    ? NAME.test(symbol) || HEX.test(symbol)
    : !NEVER_COLOR.test(symbol.replaceAll("\u200d", "x"));
}

/** Symbols of one family go together on a board. */
function familyOf(symbol: string): string {
  const kind = kindOf(symbol);
  if (kind === "sign") return /^[ -~]$/.test(symbol) ? "sign" : "picture";
  if (isKnownWord(symbol)) return "known colors";
  return kind === "number" ? kind : "letters";
}

/** A symbol that is no color: a separator, markup, prose, or a number among names. */
function straySymbol({ cells }: Layout, symbols: readonly string[]): string | undefined {
  const unfit = symbols.find((symbol) => !isColor(symbol));
  if (unfit !== undefined) return unfit;
  const isNumber = (symbol: string) => kindOf(symbol) === "number";
  if (symbols.some(isWord)) {
    const [words, numbers] = [cells.filter(isWord), cells.filter(isNumber)];
    if (numbers[0]) return words.length > numbers.length ? numbers[0] : words[0];
    const isMany = words.length > (/\p{Ll}/u.test(words[0]!) ? 6 : 2);
    if (isMany && !HEX.test(words[0]!) && !areNames(words)) return words[0];
  }
  const signs = symbols.filter((symbol) => kindOf(symbol) === "sign");
  const isOdd = (sign: string) =>
    !COLOR_SIGN.test(sign) && (sign !== "." || symbols.some(isNumber));
  return signs.length < symbols.length ? signs.find(isOdd) : undefined;
}

/**
 * A cell of a family of symbols that is kept apart from the others: in one edge, as labels are, or
 * as one symbol that fills whole rows and columns, as a frame or a separator does.
 */
function strayLine({ cells, width, height }: Layout, symbols: readonly string[]): number {
  const families = new Set(symbols.map(familyOf));
  if (families.size < 2 || Math.min(width, height) < 2 || cells.length < 6) return -1;
  const across = range(height).map((row) => range(width).map((column) => row * width + column));
  const down = range(width).map((column) => range(height).map((row) => row * width + column));
  const edges = [across[0]!, across.at(-1)!, down[0]!, down.at(-1)!].filter(
    ({ length }) => length > 2,
  );
  for (const family of families) {
    const members = symbols.filter((symbol) => familyOf(symbol) === family);
    const isOwn = cells.map((cell) => cell !== WALL && familyOf(cell) === family);
    const isFull = (line: number[]) => line.every((cell) => isOwn[cell]);
    const isFrame = members.length === 1 && family !== "number" && !isWord(members[0]!);
    const sets = isFrame ? [[...across, ...down].filter(isFull).flat()] : edges.filter(isFull);
    const count = isOwn.filter(Boolean).length;
    if (sets.some((set) => new Set(set).size === count)) return isOwn.indexOf(true);
  }
  return -1;
}

/** `b` and `B` may be blue and brown, unless the case goes by the row or by its first letter. */
function checkCase(layout: Layout, symbols: readonly string[]): Problem | undefined {
  const known = new Set([...symbols, WALL]);
  const twin = layout.cells.findIndex((cell) => !known.has(cell) && !isWord(cell));
  const isEven = (row: readonly string[]) => {
    const kinds = new Set(row.slice(1).map(kindOf));
    return !kinds.has("upper") || !(kinds.has("lower") || kindOf(row[0]!) === "lower");
  };
  if (twin < 0 || rows(layout, layout.cells).every(isEven)) return undefined;
  const other = layout.cells[twin]!;
  const one = symbols.find((symbol) => fold(symbol) === fold(other))!;
  return { code: "unclear-case", symbols: [one, other], ...layout.at(twin) };
}

/** Numbers by value and the rest by code, so that IDs do not depend on the locale. */
function inOrder(a: string, b: string): number {
  const key = (symbol: string) => (kindOf(symbol) === "number" ? symbol.padStart(2) : fold(symbol));
  return key(a) < key(b) ? -1 : 1;
}

function read(written: Layout, options: ReadOptions): Result<Reading<FloodBoard>, Problem> {
  const cells = written.cells.map((cell) => (cell[0] === "[" ? bare(cell) : cell));
  const layout = { ...written, cells };
  const symbols = distinct(cells).filter((symbol) => symbol !== WALL);
  const symbol = straySymbol(layout, symbols);
  const stray = symbol === undefined ? strayLine(layout, symbols) : cells.indexOf(symbol);
  if (stray >= 0) return refuseCell(written, stray);
  if (symbols.length > MAX_COLORS) {
    return fail({ code: "too-many-colors", found: symbols.length, limit: MAX_COLORS });
  }
  const [start = 0, second] = range(cells.length).filter(
    (cell) => cells[cell] !== written.cells[cell],
  );
  if (second) return fail({ code: "two-starts", ...written.at(second) });
  const problem = checkCase(layout, symbols) ?? findSlip(layout, symbols);
  if (problem) return fail(problem);

  symbols.sort(inOrder);
  const board = withStart(
    `${spell(layout, symbols, ALPHABET)};start=${place(layout, start)}`,
    options,
  );
  return board.ok ? ok({ board: board.value, symbols, notes: [] }) : board;
}

/** The start goes into the text, since walls may rule out the start that the text has. */
function withStart(text: string, { start }: ReadOptions): Result<FloodBoard, Problem> {
  if (!start) return fromText(text);
  const open = fromText(text.replaceAll(WALL, "0"));
  if (!open.ok) return open;
  const { width, height } = open.value;
  const [row, column] = start === "center" ? [(height >> 1) + 1, (width >> 1) + 1] : start;
  if (cellAt(open.value, row, column) === undefined)
    return fail({ code: "start-outside", size: { width, height } });
  return fromText(`${text.replace(/;start=[^;]*/, "")};start=${row},${column}`);
}

/** The move limit after the comma comes from a heuristic, so it is not kept. */
function readId(size: Size, description: string): Result<FloodBoard, Problem> {
  const digits = /^(\d+)(?:,\d+)?$/.exec(description)?.[1];
  if (!digits) return fail({ code: "bad-id" });
  const problem = checkLength("grid", digits, size.width * size.height);
  return problem ? fail(problem) : ok(floodBoard({ ...size, cells: [...digits].map(Number) }));
}

function writeId(
  { width, height, cells, start }: FloodBoard,
  moveLimit: number,
): string | undefined {
  const fits = start === 0 && cells.length > 1 && cells.every((id) => id < TATHAM_COLORS);
  return fits ? `${width}x${height}:${cells.join("")},${moveLimit}` : undefined;
}

export const floodDialect: Dialect<FloodBoard> = {
  path: "flood-it",
  isBoardText: (rows) => /^[\da-z_/]+$/.test(rows),
  fromText: withStart,
  fromObject(object: FloodBoard) {
    const board = { ...floodBoard(object), ...object };
    checkFlood(board);
    return board;
  },
  symbolsOf: ({ colors }) => [...ALPHABET.slice(0, colors)],
  read,
  isBinary: () => false,
  allowsEmpty: false,
  hasStart: true,
  setting:
    /\b(start|origin)(s|ing)?\W{1,4}((at|in|from|cell|row)\W{1,4})?(the )?(\d+\W{1,4}(col\w*\W{1,4})?\d|\d+\W*$|cent|middle)/i,
  tatham: { name: "Flood", read: readId, write: writeId },
};
