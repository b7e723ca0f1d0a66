// Sets aside the lines that are no rows, and tells each row what stood above it.
import type { Dialect } from "../../dialect.ts";
import { countsUp, symbolsOf } from "../symbols.ts";
import type { Row } from "./cells.ts";
import { rolesOf } from "./roles.ts";

const TABLE_RULE = /^[-|: ]*(--\W?\||\|\W?--|\|-\|)[-|: ]*$/;

export function withoutTitles(dialect: Dialect, all: readonly Row[]) {
  const filled = all.filter((row) => !row.skip && row.cells.length > 0);
  const roles = rolesOf(filled, dialect.maxSymbols === 2);
  const mark = onlyMark(filled.filter((row) => roles.get(row) === "row"));
  const isSheet = filled[0] && mark !== undefined && dialect.allowsEmpty?.(mark);
  const [rows, skipped]: [Row[], Row[]] = [[], []];
  let heading: Row | undefined;
  let above = 0;
  for (const [index, row] of all.entries()) {
    const role = row.skip ?? roles.get(row);
    // The empty heading that a Markdown table must have is no row of a sheet.
    if (!role && (!isSheet || (row.separator === "|" && isTableRule(all[index + 1])))) continue;
    if (role && role !== "row" && role !== "either") {
      skipped.push({ ...row, skip: role });
      if (role === "title" || (role === "comment" && !heading && row.line > above))
        heading = skipped.at(-1);
      // The rule under a table's heading does not part it from its rows.
      if (isTableRule(row)) above++;
      continue;
    }
    const [gap, cells] = [Math.max(0, row.line - above - 1), isSheet ? row.fields : row.cells];
    rows.push(Object.assign(row, { cells, gap, heading, mayBeTitle: role === "either" }));
    [heading, above] = [undefined, row.line];
  }
  // A number or a sign amid prose is no board.
  const hasProse = skipped.some(({ skip, text }) => skip === "title" && text.length > 20);
  return { rows: hasProse && rows.length === 1 && rows[0]!.text.length < 4 ? [] : rows, skipped };
}

const isTableRule = (row: Row | undefined) => TABLE_RULE.test(row?.text.slice(0, 80) ?? "");

/** The one symbol of the rows, apart from labels, if they have no other. */
function onlyMark(rows: readonly Row[]): string | undefined {
  const hasLabels = !!rows[0]?.cells[2] && countsUp(rows[0].cells);
  const inner = rows.slice(Number(hasLabels), 300);
  const from = Number(hasLabels && countsUp(inner.map(({ fields }) => fields[0]!)));
  const [mark = "", other] = symbolsOf(
    inner.flatMap(({ fields }) => fields.slice(from).filter(Boolean)),
  );
  return other ? undefined : mark;
}
