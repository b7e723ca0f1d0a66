// Reads a text in which boards are written row by row.
import { TOO_LARGE } from "../core/board-text.ts";
import { MAX_SIDE } from "../core/grid.ts";
import { fail, ok, type Result } from "../core/result.ts";
import type { GameId } from "../games/board.ts";
import type { Found, PlacedRow } from "./blocks.ts";
import type { ReadOptions } from "./dialect.ts";
import { dialectOf } from "./dialects.ts";
import { findBoards } from "./outline.ts";
import type { Problem } from "./problems.ts";
import { sortLines } from "./sort.ts";
import type { Line } from "./unwrap.ts";

/** The boards of a text, and its lines that hold none. */
export type Parts = Result<{ boards: Found[]; skipped: Line[] }, Problem>;

/** The heading of a table of places. */
const PLACES =
  /^\W?(row\W{1,3}col(umn)?|col(umn)?\W{1,3}row|x\W{1,3}y|y\W{1,3}x)\W?(\W{1,3}\w+\W?)?$/i;

export function readRows(game: GameId, lines: readonly Line[], options: ReadOptions): Parts {
  const dialect = dialectOf(game);
  const isBinary = dialect.isBinary(options);
  const heads = lines.find(
    ({ text }, at) => PLACES.test(text) && /^\d/.test(lines[at + 1]?.text ?? ""),
  );
  if (heads) return fail({ code: "coordinates", line: heads.line });
  const tall = tooTall(lines);
  if (tall) return fail({ ...TOO_LARGE, line: tall.line });
  const rows: PlacedRow[] = [];
  const skipped: Line[] = [];
  const symbols = new Set<string>();
  let heading: Line | undefined;
  let above = 0;
  for (const row of sortLines(dialect, isBinary, lines)) {
    if (row.skip) {
      skipped.push(row);
      if (row.skip === "title" || (row.skip === "comment" && !heading && row.line > above))
        heading = row;
      // The rule under a table's heading does not part it from its rows.
      if (row.skip === "border" && /^[-|: ]*\|[-|: ]*$/.test(row.text.slice(0, 80))) above++;
      continue;
    }
    rows.push(Object.assign(row, { gap: Math.max(0, row.line - above - 1), heading }));
    if (row.cells.length > 2 && symbols.size < 3) for (const cell of row.cells) symbols.add(cell);
    [heading, above] = [undefined, row.line];
  }
  // A number or a sign amid prose is no board.
  const isScrap =
    rows.length === 1 &&
    rows[0]!.text.length < 4 &&
    skipped.some(({ skip, text }) => skip === "title" && text.length > 20);
  if (rows.length === 0 || isScrap) return fail({ code: "empty" });
  const boards = findBoards(
    { dialect, options, isBinary, symbols: rows.length > 1 ? [...symbols] : [] },
    rows,
  );
  return boards.ok ? ok({ boards: boards.value, skipped }) : boards;
}

/** Where more rows follow each other than a board has. It spares cutting them all into cells. */
function tooTall(lines: readonly Line[]): Line | undefined {
  // A count or a size may part such rows into boards.
  if (lines.slice(0, 5).some(({ text }) => /^[1-9]\d*([\Wx]{1,3}[1-9]\d*){0,2}\W*$/.test(text)))
    return undefined;
  const formOf = ({ text }: Line) => text.replace(/\d/g, "0").replace(/\p{Ll}/gu, "a");
  let run = 0;
  return lines.find((line, at) => {
    const above = lines[at - 1];
    const isRow = !line.skip && !line.group && /^[^/|;]{1,100}$/.test(line.text);
    run = isRow && above?.line === line.line - 1 && formOf(above) === formOf(line) ? run + 1 : 0;
    return run > 2 * MAX_SIDE;
  });
}
