// Lists as programs write them: `[[0, 1], [1, 0]]`, `grid = ((0, 1), (1, 0))`, `["01", "10"]`.
import { ok } from "../../core/result.ts";
import { type Read, refuse } from "../problems.ts";
import { toJson } from "./json.ts";
import { type Line, slice } from "./lines.ts";
import { areNames } from "./symbols.ts";
import { areRuns, toRow } from "./typed/cells.ts";

const MAX_DEPTH = 4;
const CLOSERS: Record<string, string> = { "[": "]", "(": ")", "{": "}" };
/** What opens a list. A start cell, as in `3[3]1`, does not; nor does a remark in parentheses. */
const OPENING = new RegExp(
  [
    /[[({]\s*[[({]/,
    /\[\s*["']/,
    /\[[^[\]]*([,;]|[^\s[\]]\s+[^\s[\]])/,
    /[({]\s*([\d"']|true|false)[^(){}[\]:]*,/,
    /(?<=^|\n)\[[^[\]\s]{2,}\],?(\n|$)/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "iy",
);
/** `(0,0) (0,1)`: pairs in parentheses, unless those are the rows of a tuple. */
const PAIRS = /(?<![(,]\s{0,4})(\( ?\d+, ?\d+ ?\)[\s,;]{0,9}){2}/;

interface List {
  readonly closer: string;
  /** Where its items begin, in the joined text and as a person counts. */
  readonly index: number;
  readonly at: Line;
  hasLists: boolean;
}

/** Gives a line for each innermost list, and for what stands outside of the lists. */
export function unlist(lines: readonly Line[]): Read<readonly Line[]> {
  const text = lines.map((line) => (line.skip ? "" : line.text)).join("\n");
  if (!/[[({]/.test(text) || lines.some((line) => !line.skip && toJson(line.text)))
    return ok(lines);
  const pairs = lines[text.slice(0, text.search(PAIRS) + 1).split("\n").length - 1]!;
  if (PAIRS.test(text)) return refuse({ code: "coordinates", line: pairs.line });
  const found: Line[] = [];
  const open: List[] = [];
  let offset = 0;
  for (const source of lines) {
    if (source.skip) found.push(source);
    const length = source.skip ? 0 : source.text.length;
    const { line, column } = source;
    let outside = 0;
    for (let index = 0; index < length; index++) {
      const character = source.text[index]!;
      const list = open.at(-1);
      const closer = CLOSERS[character];
      OPENING.lastIndex = offset + index;
      let isStray = false;
      // In an innermost list, a cell in brackets is the start.
      if (
        list?.hasLists === false &&
        character === "[" &&
        text.slice(list.index, offset + index).trim()
      ) {
        const marked = /^\[[^\s,[\]]+\]/.exec(source.text.slice(index, index + 44))?.[0];
        isStray = !marked;
        index += (marked?.length ?? 1) - 1;
      } else if (closer && (list || OPENING.test(text))) {
        if (!list) found.push(...beside(slice(source, outside, index)));
        isStray = !!list && !list.hasLists && text.slice(list.index, offset + index).trim() > "";
        if (list) list.hasLists = true;
        const at = { text: "", line, column: column + index + 1 };
        isStray ||=
          open.push({ closer, index: offset + index + 1, at, hasLists: false }) > MAX_DEPTH;
      } else if (list && character === list.closer) {
        open.pop();
        outside = index + 1;
        const items = { ...list.at, text: text.slice(list.index, offset + index) };
        isStray = !list.hasLists && !/[^\s,]/.test(items.text);
        if (!list.hasLists) for (const row of rowsOf(items, open.at(-1))) found.push(row);
      } else if (list?.hasLists && !/[\s,]/.test(character)) {
        // A call may go on after its list, as in `array([[0, 1]], dtype=int)`.
        if (list.closer === ")" && open.length === 1 && /\p{L}/u.test(character)) open.pop();
        else isStray = true;
        outside = index;
      }
      if (isStray) return refuse({ code: "bad-list", line, column: column + index });
    }
    if (open.length === 0 && length)
      found.push(...(outside ? beside(slice(source, outside)) : [source]));
    offset += length + 1;
  }
  return open[0] ? refuse({ code: "bad-list", line: open.at(-1)!.at.line }) : ok(found);
}

/** What shares a line with a list is punctuation, or the code or talk around it. */
function beside(line: Line): Line[] {
  if (/^[\s,;(){}-]*$/.test(line.text)) return [];
  return [/\p{L}|^\d+[.):]$/u.test(line.text) ? { ...line, skip: "title" } : line];
}

function rowsOf(items: Line, parent: List | undefined): Line[] {
  const flat = slice({ ...items, text: items.text.replaceAll("\n", " ") }, 0);
  const { cells } = toRow(flat, undefined, false);
  const areStrings = /^["']/.test(flat.text);
  if (areStrings && cells.every((cell) => /[/:]/.test(cell))) {
    return cells.map((text) => ({ ...flat, text }));
  }
  // In a list of lists, words are taken for rows only where they cannot be names.
  const mayBeNames = parent && cells.every((cell) => /\p{L}\p{L}|^\p{L}?\d\d?$/u.test(cell));
  const isSquare = cells[0]?.length === cells.length && cells.length > 2 && !areNames(cells);
  const isPacked =
    isSquare && new Set(cells.join("")).size <= 2 * cells.length && !/\p{Ll}/u.test(flat.text);
  const areSpaced = cells.every((cell) => /^(\S+ ){2}|^\S \S$/.test(cell));
  if (areStrings && (areSpaced || ((!mayBeNames || isPacked) && areRuns(cells)))) {
    return cells.map((text) => ({ ...flat, text, group: items }));
  }
  if (parent) return [{ ...flat, group: parent }];
  // A single list that is laid out as a grid keeps its rows.
  const rows = items.text
    .split("\n")
    .map((text, index) => ({ ...items, text: text.trim(), line: items.line + index, group: items }))
    .filter(({ text }) => text);
  const widths = new Set(rows.map((row) => toRow(row).cells.length));
  return rows.length > 1 && widths.size === 1 && !widths.has(1) ? rows : [flat];
}
