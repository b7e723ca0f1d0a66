// Of the ways to part a text into boards, takes the one that reads, or names why none does.
import type { Reading } from "../../dialect.ts";
import { type Read, refuse } from "../../problems.ts";
import { kindOf, kindsOf } from "../symbols.ts";
import { type Row, widthOf } from "./cells.ts";

const sizesOf = (boards: Pick<Reading, "board">[]) =>
  boards.map(({ board: { width, height } }) => ({ width, height }));

/** `readings` has what became of each way. All but the last take the top row for a header. */
export function choose<R extends Pick<Reading, "board">>(
  rows: readonly Row[],
  ways: Read<unknown>[],
  readings: Read<R[]>[],
): Read<R[]> {
  const [plain, headed] = [readings.at(-1)!, readings.slice(0, -1)];
  if (headed.length === 0) return plain;
  const [top, next] = rows as [Row, Row];
  const kinds = kindsOf(rows.slice(1, 100).flatMap(({ cells }) => cells));
  const isRowLike =
    top.separator === next.separator && top.cells.every((cell) => kinds.has(kindOf(cell)));
  const rivals = isRowLike || !headed.some(({ ok }) => ok) ? readings : headed;
  const [first, ...others] = rivals.flatMap((each) => (each.ok ? [each] : []));
  if (first) {
    const sizes = sizesOf(first.value);
    const rival = others
      .map(({ value }) => sizesOf(value))
      .find((each) => JSON.stringify(each) !== JSON.stringify(sizes));
    return rival
      ? refuse({ code: "header-or-row", asHeader: sizes[0]!, asRow: rival[0]!, line: top.line })
      : first;
  }

  // The way that got furthest names the cause.
  const reach = headed.map((each, index) => {
    const { code, line = 0 } = each.ok ? { code: "" } : each.error;
    const isLate = ways[index]!.ok
      ? code !== "header-mismatch"
      : /^(count-mismatch|setting)$/.test(code);
    return isLate ? Infinity : line;
  });
  const furthest = Math.max(...reach);
  const isRow = top.fields.length === widthOf(rows) || /^[01\s,]+$/.test(top.text);
  return isRowLike && isRow && furthest < Infinity ? plain : headed[reach.indexOf(furthest)]!;
}
