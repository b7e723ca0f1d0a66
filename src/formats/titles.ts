// Tells the rows of a board from the titles, rules and labels around it.
import type { GameId } from "../games/board.ts";
import type { Cell, Row } from "./split.ts";
import { fold, isKnownWord, kindOf } from "./vocabulary.ts";

const RULE = /^[-=+_|─━┌┬┐├┼┤└┴┘]{3,}$|^#+$|^#+\s.*\d/;

export const symbolsOf = (cells: readonly Cell[]) =>
  new Set(cells.map(({ symbol }) => fold(symbol)));

/** The rows of the width that looks most like a board's: many rows, with symbols that repeat. */
export function mainRows(rows: readonly Row[]): Row[] {
  const byWidth = new Map<number, Row[]>();
  for (const row of rows) {
    byWidth.set(row.cells.length, [...(byWidth.get(row.cells.length) ?? []), row]);
  }
  const scored = [...byWidth.values()].map((group) => {
    const cells = group.flatMap((row) => row.cells);
    return { group, score: 2 * group.length + cells.length - symbolsOf(cells).size };
  });
  return scored.reverse().sort((a, b) => b.score - a.score)[0]?.group ?? [];
}

/** The cells of a line that could hardly belong to the same board as `body`. */
export function strangers(game: GameId, { cells }: Row, body: readonly Row[]): Cell[] {
  const bodyCells = body.flatMap((row) => row.cells);
  const known = symbolsOf(bodyCells);
  const kinds = new Set([...new Set(bodyCells.map(({ symbol }) => symbol))].map(kindOf));
  const isNew = (symbol: string) => symbol && !known.has(fold(symbol)) && !isKnownWord(symbol);
  if (!cells.some(({ symbol }) => isNew(symbol))) return [];
  // A color can be seen in one row only, but it is the same kind of symbol as the other colors.
  return cells.filter(({ symbol }) => {
    const kind = kindOf(symbol);
    return game === "lights" || kind === "word" ? isNew(symbol) : !kinds.has(kind);
  });
}

/** Drops `-----` and `# 12`, unless such a line could be a row. */
export function withoutRules(game: GameId, rows: readonly Row[]): readonly Row[] {
  const plain = rows.filter((row) => !RULE.test(row.text));
  const body = mainRows(plain.filter((row) => game === "flood" || symbolsOf(row.cells).size <= 2));
  if (symbolsOf(body.flatMap((row) => row.cells)).size < 2) return rows;
  return rows.filter((row, index) => {
    if (!RULE.test(row.text)) return true;
    if (row.cells.length === body[0]!.cells.length && body.includes(rows[index - 1]!)) return true;
    return strangers(game, { ...row, cells: row.cells.slice(0, 1) }, body).length === 0;
  });
}

/** Whether a line above `body` is a title, a row, or could be either. */
export function roleOf(game: GameId, row: Row, body: readonly Row[]): "title" | "row" | "either" {
  const [first] = body as [Row];
  const fits = row.cells.length === first.cells.length && row.separator === first.separator;
  const isCapitalized = ({ text, separator }: Row) => !separator && /^\p{Lu}\p{Ll}{2}/u.test(text);
  const odd = strangers(game, row, body);
  const hasWord = odd.some(({ symbol }) => kindOf(symbol) === "word");
  const isMostlyOdd = fits ? odd.length * 2 > row.cells.length : outweighs(odd, row.cells);
  if (!isMostlyOdd || !(hasWord || symbolsOf(odd).size > 1)) {
    return odd.length > 0 && isCapitalized(row) && !body.some(isCapitalized) ? "either" : "row";
  }

  if (!fits || isCapitalized(row)) return "title";
  if (countsUp(row.cells) && (hasWord || row.cells[0]!.symbol === "A")) return "title";
  if (game === "lights") return hasWord || symbolsOf(odd).size > 2 ? "title" : "row";
  if (!hasWord) return /\p{L}{3}/u.test(row.text) ? "either" : "row";
  if (kindOf(first.cells[0]!.symbol) !== "word") return "title";
  return odd.length === row.cells.length ? "either" : "row";
}

/** `Level 3` is mostly word, though only half of its cells are. */
function outweighs(some: readonly Cell[], all: readonly Cell[]): boolean {
  const length = (cells: readonly Cell[]) => cells.map(({ symbol }) => symbol).join("").length;
  return some.length * 2 >= all.length && length(some) * 2 > length(all);
}

/** 0, 1 or A onward, each perhaps after the same word, as in `Row 1`. */
function countsUp(cells: readonly Cell[]): boolean {
  const labels = cells.map(({ symbol }) => fold(symbol).replace(/[:.)]$/, ""));
  const [, word = "", first] = /^(\D*)([01])$/.exec(labels[0] ?? "") ?? [];
  const expected = (index: number) => (first ? word + (Number(first) + index) : letters(index));
  return labels.every((label, index) => label === expected(index));
}

/** A spreadsheet's name for a column: a to z, then aa. */
function letters(index: number): string {
  const last = String.fromCharCode(97 + (index % 26));
  return index < 26 ? last : letters(Math.floor(index / 26) - 1) + last;
}

/** The rows without their labels, if `top` and their first cells are labels. */
export function unlabeled(game: GameId, top: Row, rows: readonly Row[]): Row[] | undefined {
  if (!countsUp(rows.map(({ cells }) => cells[0]!))) return undefined;
  const inner = rows.map((row) => ({ ...row, cells: row.cells.slice(1), isRow: true }));
  const body = mainRows(inner);
  const width = body[0]!.cells.length;
  const corner = top.cells.slice(0, Math.max(0, top.cells.length - width));
  const labels = top.cells.slice(corner.length);
  // A corner such as `#` or `row` is as good as empty.
  const isEmpty = corner.every(({ symbol }) => /^[#\\/]$|^\D{2,}$/.test(symbol));
  const isForeign = strangers(game, { ...top, cells: corner }, body).length === corner.length;
  const fits = width > 0 && labels.length === width && corner.length < 2;
  return fits && isEmpty && isForeign && countsUp(labels) ? inner : undefined;
}
