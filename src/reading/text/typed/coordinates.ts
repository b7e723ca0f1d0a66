// A list of places looks like a grid of numbers, and must not be read as one.

import { symbolsOf } from "../symbols.ts";
import { type Row, widthOf } from "./cells.ts";

const HEADING =
  /^\W?(row\W{1,3}col(umn)?|col(umn)?\W{1,3}row|x\W{1,3}y|y\W{1,3}x)\W?(\W{1,3}\w+\W?)?$/i;

const areDistinct = (places: string[], form: RegExp) =>
  places.length > 1 &&
  places.every((place) => form.test(place)) &&
  new Set(places).size === places.length;

/** `A1 B2`, `1,1 2,3`, a place on each line, or every place of a grid with its value. */
export function areCoordinates(rows: readonly Row[], maxSymbols: number): boolean {
  const [{ text, heading, cells }, next] = rows as [Row, Row?];
  if (next && cells.length > 3) return false;
  if (HEADING.test(heading?.text ?? text) && /^\d/.test(rows.at(-1)!.text)) return true;
  if (!next && areDistinct(text.split(/[\s;]+/, 100), /^\d+,\d+$/)) return maxSymbols < Infinity;
  const named = rows.flatMap((row) => (row.separator ? row.cells : [row.text]));
  if (areDistinct(named, /^([a-z]\d\d?|r\d+c\d+)$/i)) return true;
  const pairs = rows.map((row) => (row.separator ? row.cells.slice(0, 2).join() : ""));
  if (!areDistinct(pairs, /^\d{1,3},\d{1,3}$/)) return false;
  if (widthOf(rows) === 2) return symbolsOf(named).size > maxSymbols;
  const count = (column: number) => new Set(rows.map((row) => row.cells[column])).size;
  return count(0) > 1 && count(1) > 1 && count(0) * count(1) === rows.length && rows.length > 4;
}
