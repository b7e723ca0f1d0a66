// Finds the lines of a text that look most like the rows of a board.
import { countsOf } from "../../../core/counts.ts";
import { areNames, bare, isWord, kindsOf, symbolsOf } from "../symbols.ts";
import { formOf, type Row } from "./cells.ts";

/** Every other line is judged by these rows. */
export interface Body {
  readonly rows: ReadonlySet<Row>;
  readonly form: Row;
  /** For each symbol and each kind of symbol, the number of rows that have it. */
  readonly symbols: ReadonlyMap<string, number>;
  readonly kinds: ReadonlyMap<string, number>;
}

/** More rows than this tell no more. */
const MAX_SAMPLE = 400;

export const isCapitalized = ({ text, separator }: Row) =>
  !separator && /^\p{Lu}\p{Ll}{2}/u.test(text);
const isWordy = (row: Row) =>
  isCapitalized(row) || row.cells.some((cell) => cell.length > 1 && isWord(bare(cell)));

/** A lone line of prose counts for least, and then one that could be a size. */
function scoreOf(alike: readonly Row[]): number {
  const cells = alike.flatMap((row) => row.cells);
  const lone = alike.length === 1 && alike[0]!;
  if (lone && isWordy(lone) && !(lone.separator && areNames(cells))) return 0;
  if (lone && cells.length < 4 && /^\d+([ x,]\d+){0,2}$/.test(lone.text)) return 1;
  return 2 * alike.length + cells.length - symbolsOf(cells).size;
}

/** Of the lines that share a form, those that are many, and whose symbols repeat. */
export function bodyOf(rows: readonly Row[]): Body {
  const byForm = new Map<string, Row[]>();
  for (const row of rows) {
    const form = `${isWordy(row)} ${formOf(row)}`;
    const alike = byForm.get(form) ?? [];
    byForm.set(form, alike);
    if (alike.length < MAX_SAMPLE) alike.push(row);
  }
  const scored = [...byForm.values()].map((alike) => ({ alike, score: scoreOf(alike) }));
  const { alike } = scored.reduce((best, each) => (each.score >= best.score ? each : best));
  const symbols = countsOf(alike.flatMap(({ cells }) => [...symbolsOf(cells)]));
  const kinds = countsOf(alike.flatMap(({ cells }) => [...kindsOf(cells)]));
  return { rows: new Set(alike), form: alike[0]!, symbols, kinds };
}
