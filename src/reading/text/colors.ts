// Cells for the puzzles in which any symbol can be a color, and `_` is no tile.
import { DIGITS } from "../../core/board-text.ts";
import { countsOf } from "../../core/counts.ts";
import { range, rows } from "../../core/grid.ts";
import { ok } from "../../core/result.ts";
import type { TypedGrid } from "../dialect.ts";
import { type Read, refuse } from "../problems.ts";
import { MAX_SYMBOL, refuseCell, spell } from "./spell.ts";
import { areNames, distinct, fold, isKnownWord, isWord, kindOf } from "./symbols.ts";

const NAME = /^\p{L}[\p{L}\p{M}\d _'-]*$/u;
const HEX = /^(#[\da-f]{3,8}|[\da-f]{6})$/i;
/** Separators, brackets, quotes and borders. */
const NEVER_COLOR = /^$|[\s[\](){}<>"'`,;|/\\?─-╿\p{C}]|\p{ExtPict}{2}/u;
/** The signs that can be colors beside letters, digits or emoji. */
const COLOR_SIGN = /^[#@$%&*+]$|^[^\0-\xff\p{P}]/u;
/** A digit, and the letters that pass for it. */
const LOOKALIKES = /^(0[oO]|1[lI])$/;

const isNumber = (symbol: string) => kindOf(symbol) === "number";
/** Numbers go by value and the rest by code, so that IDs do not depend on the locale. */
const sortKey = (symbol: string) => (isNumber(symbol) ? symbol.padStart(2) : fold(symbol));

/** The grid as board text, and its symbol for each ID. */
export function readColors(grid: TypedGrid): Read<{ text: string; symbols: string[] }> {
  const symbols = distinct(grid.cells).filter((symbol) => symbol !== "_");
  const stray = straySymbol(grid, symbols) ?? strayLine(grid, symbols);
  if (stray !== undefined) return refuseCell(grid, grid.cells.indexOf(stray));
  if (symbols.length > DIGITS.length)
    return refuse({ code: "too-many-colors", found: symbols.length, limit: DIGITS.length });
  const doubt = checkCase(grid, symbols) ?? checkSlips(grid, symbols);
  symbols.sort((a, b) => (sortKey(a) < sortKey(b) ? -1 : 1));
  return doubt ?? ok({ text: spell(grid, symbols, DIGITS), symbols });
}

function isColor(symbol: string): boolean {
  if (symbol.length > (isNumber(symbol) ? 2 : MAX_SYMBOL)) return false;
  return isWord(symbol)
    ? NAME.test(symbol) || HEX.test(symbol)
    : !NEVER_COLOR.test(symbol.replaceAll("\u200d", "x"));
}

/** A symbol that is no color: a separator, markup, prose, or a number among names. */
function straySymbol({ cells }: TypedGrid, symbols: readonly string[]): string | undefined {
  const unfit = symbols.find((symbol) => !isColor(symbol));
  if (unfit !== undefined) return unfit;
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

/** Symbols of one family go together on a board. */
function familyOf(symbol: string): string {
  if (kindOf(symbol) === "sign") return /^[ -~]$/.test(symbol) ? "sign" : "picture";
  return isKnownWord(symbol) ? "known colors" : isNumber(symbol) ? "number" : "letters";
}

/**
 * A symbol whose family is kept apart from the others: in one edge, as labels are, or as one symbol
 * that fills whole rows and columns, as a frame or a separator does.
 */
function strayLine(grid: TypedGrid, symbols: readonly string[]): string | undefined {
  const { cells, width, height } = grid;
  const families = new Set(symbols.map(familyOf));
  if (families.size < 2 || Math.min(width, height) < 2 || cells.length < 6) return undefined;
  const across = rows(grid, range(cells.length));
  const down = range(width).map((column) => across.map((row) => row[column]!));
  const edges = [across[0]!, across.at(-1)!, down[0]!, down.at(-1)!].filter((edge) => edge[2]);
  for (const family of families) {
    const [first = "", second] = symbols.filter((symbol) => familyOf(symbol) === family);
    const isOwn = cells.map((cell) => cell !== "_" && familyOf(cell) === family);
    const isFull = (line: number[]) => line.every((cell) => isOwn[cell]);
    const isFrame = !second && !isNumber(first) && !isWord(first);
    const sets = isFrame ? [[...across, ...down].filter(isFull).flat()] : edges.filter(isFull);
    if (sets.some((set) => new Set(set).size === isOwn.filter(Boolean).length)) return first;
  }
  return undefined;
}

/** `b` and `B` may be blue and brown, unless the case goes by the row or by its first letter. */
function checkCase(grid: TypedGrid, symbols: readonly string[]) {
  const known = new Set([...symbols, "_"]);
  const twin = grid.cells.findIndex((cell) => !known.has(cell) && !isWord(cell));
  const isEven = (row: readonly string[]) => {
    const kinds = new Set(row.slice(1).map(kindOf));
    return !kinds.has("upper") || !(kinds.has("lower") || kindOf(row[0]!) === "lower");
  };
  if (twin < 0 || rows(grid, grid.cells).every(isEven)) return undefined;
  const other = grid.cells[twin]!;
  const one = symbols.find((symbol) => fold(symbol) === fold(other))!;
  return refuse({ code: "unclear-case", symbols: [one, other], ...grid.at(twin) });
}

/** A slip of the hand would make one more color, and so another puzzle. */
function checkSlips({ cells, at }: TypedGrid, symbols: readonly string[]) {
  const digits = symbols.filter(isNumber).length;
  if (digits === symbols.length) return undefined;
  const counts = countsOf(cells.map(fold));
  const count = (symbol: string) => counts.get(fold(symbol))!;
  // A board of many colors runs through the digits and on into the letters.
  const isMixed = digits > 2 && symbols.length - digits > 2;
  function isSlip(rare: string, other: string): boolean {
    if (rare === other || count(rare) > count(other)) return false;
    if (LOOKALIKES.test(rare + other) || LOOKALIKES.test(other + rare)) return !isMixed;
    const [a, b] = [rare, other].map((name) => fold(name).replace("grey", "gray")) as [
      string,
      string,
    ];
    // Short codes, and names such as `color a`, differ by one letter on purpose.
    const areWords = /^[\p{Ll} -]+\p{Ll}{3}$/u.test(`${a} ${b}`);
    return a === b || (areWords && count(rare) === 1 && isOneEditApart(a, b));
  }
  const rare = symbols.findLast((symbol) => symbols.some((other) => isSlip(symbol, other)));
  const other = rare && symbols.find((symbol) => isSlip(rare, symbol));
  return other
    ? refuse({ code: "lookalike", symbols: [rare, other], ...at(cells.indexOf(rare)) })
    : undefined;
}

/** Whether one letter added, dropped or changed, or two swapped, makes one name the other. */
function isOneEditApart(a: string, b: string): boolean {
  const at = [...a, ""].findIndex((letter, index) => letter !== b[index]);
  const [x, y] = [a.slice(at), b.slice(at)];
  const isSwap = x[0] === y[1] && x[1] === y[0] && x.slice(2) === y.slice(2);
  return isSwap || x.slice(1) === y || x === y.slice(1) || x.slice(1) === y.slice(1);
}
