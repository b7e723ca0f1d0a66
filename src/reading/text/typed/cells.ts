// Cuts a line into cells, or into the rows of a board that stands on one line.
import { countsOf } from "../../../core/counts.ts";
import { MAX_SIDE } from "../../../core/grid.ts";
import type { Position } from "../../problems.ts";
import { type Line, slice } from "../lines.ts";
import { areNames, bare, fold, isKnownWord, isWord, kindOf } from "../symbols.ts";

export interface Row extends Line {
  /** From the first cell that holds something to the last. */
  readonly cells: readonly string[];
  /** All of them, with the empty ones at either end. */
  readonly fields: readonly string[];
  /** What stood between the cells: nothing, if each is one character. */
  readonly separator: string;
  /** A number, letter or bullet that stands apart, before the cells. */
  readonly label?: string | undefined;
  /** How many lines stand between it and the row before. */
  gap: number;
  /** The title or else the comment among those lines. */
  heading?: Line | undefined;
  /** It has the form of a row, but symbols that the other rows lack. */
  mayBeTitle?: boolean;
}

/** One more than the largest board has. A line is not cut any further. */
const MAX_CELLS = MAX_SIDE ** 2 + 1;
const SEPARATORS = ["|", ";", ",", "\t"];
const QUOTED = /"[^"]*"|'[^']*'/g;
const SPACED_CELL = /\[[^[\]]*\]|"[^"]*"|'[^']*'|[^\s[]+|\[/g;
/** What a person sees as one character: a flag, or a base with its marks and joined emoji. */
const CHARACTER = /\[[^[\]]*\]|\p{RI}{2}|\S(?:[\p{M}\p{EMod}]|\u200d\S)*/gu;
const CHECKBOXES = /^\[[^[\]]{1,2}\]( ?\[[^[\]]{1,2}\])+$/;
const LABELED = /^((?:\p{L}+ ?)?\d{1,3}|\p{L}|[-*+•#])([.):]\s+|[):]|\s*\|\s*|\s+)(?=[^\s,;|])/u;
/** Signs that stand between cells as in `1-2-3`, but can also be cells. */
const JOINERS = [..."-–—:/&.·•+="];

/** A line with a word, a size or a rule, which need not be joined as the rows are. */
const NO_ROW = /(\p{L})(?!\1)[\p{Ll}\p{Lo}]|^[\dx ]+$|^[-=+]{3,}$/u;

export const formOf = ({ cells, separator, group }: Row) =>
  `${cells.length} ${separator} ${!group}`;
export const isAlike = (a: Row, b: Row) => formOf(a) === formOf(b);

/** The number of cells that most of the rows have. */
export function widthOf(rows: readonly Row[]): number {
  const tally = countsOf(rows.map(({ cells }) => cells.length));
  return [...tally].reduce((best, each) => (each[1] > best[1] ? each : best))[0];
}

/** The pieces between separators, empty ones too. A separator in quotes is not one. */
function fieldsOf(line: Line, separator: string): Line[] {
  const masked = line.text.replace(QUOTED, (quoted) => "x".repeat(quoted.length));
  let start = 0;
  return masked.split(separator, MAX_CELLS).map(({ length }, index) => {
    start += length + 1;
    return slice(line, start - length - 1, index + 1 < MAX_CELLS ? start - 1 : undefined);
  });
}

function matches(text: string, pattern: RegExp): string[] {
  const found: string[] = [];
  for (const [match] of text.matchAll(pattern)) if (found.push(match) >= MAX_CELLS) break;
  return found;
}

function toCell(text: string): string {
  if (text.length < 2) return text;
  const cell = (/^(["']).*\1$/.test(text) ? text.slice(1, -1).trim() : text).replace(/\s+/g, " ");
  // Spreadsheets and data frames write 1 as 1.0, or as 1.000e+00.
  if (/^\d(\.\d+)?e\+0[01]$/i.test(cell)) return `${Number(cell)}`;
  return cell.replace(/^(\d+)[.,]0*$/, "$1");
}

function joinedBy(joiner: string, text: string): string[] | undefined {
  if (!text.includes(joiner)) return undefined;
  const cells = text.split(joiner, MAX_CELLS).map((cell) => cell.trim());
  const isCell = (cell: string) => (joiner === "/" ? /^.$/u : /^(.|[0-3]\d)$/u).test(bare(cell));
  const areCells =
    cells.every(isCell) ||
    (cells.some(isKnownWord) && cells.every((cell) => /^#?[\p{L}\d]+$/u.test(cell)));
  return areCells && cells.length > (joiner === "." ? 2 : 1) ? cells : undefined;
}

/** The sign that joins the cells of every row. It takes two other symbols, or it is a cell itself. */
export function joinerOf(lines: readonly Line[]): string | undefined {
  const all = lines.map(({ text }) => text).join("");
  return JOINERS.filter((sign) => all.includes(sign)).find((sign) => {
    const symbols = new Set<string>();
    for (const { text } of lines) {
      const cells = joinedBy(sign, text);
      if (!cells && !NO_ROW.test(text)) return false;
      for (const cell of cells ?? []) symbols.add(fold(cell));
    }
    return symbols.size > 1;
  });
}

function cut(line: Line, joiner: string | undefined): [separator: string, pieces: string[]] {
  if (/^\d+$/.test(line.text)) return ["", [...line.text.slice(0, MAX_CELLS)]];
  const text = line.text.trim();
  if (CHECKBOXES.test(text)) return ["[", text.slice(1, -1).split(/\] ?\[/, MAX_CELLS)];
  const masked = text.replace(QUOTED, "x");
  const separator =
    SEPARATORS.find((each) => masked.includes(each)) ?? (text === line.text ? "" : "\t");
  if (separator) {
    // The pipes at the ends of a line are its border.
    const inner = separator === "\t" ? line.text : text.replace(/^\||\|$/g, "");
    return [separator, fieldsOf({ ...line, text: inner }, separator).map((field) => field.text)];
  }
  const joined = joiner && joinedBy(joiner, text);
  if (joined) return [joiner, joined];
  if (/\s/.test(masked)) return [" ", matches(text, SPACED_CELL)];
  const isOneCell = (masked === "x" && text !== "x") || isKnownWord(toCell(text));
  return ["", isOneCell ? [text] : matches(text, CHARACTER)];
}

export function toRow(line: Line, joiner?: string, canNest = true): Row {
  const [separator, pieces] = cut(line, joiner);
  const fields = pieces.map((piece) => toCell(piece.trim()));
  const [first, last] = [fields.findIndex(Boolean), fields.findLastIndex(Boolean)];
  const cells = first === 0 && last === fields.length - 1 ? fields : fields.slice(first, last + 1);
  // A row that fills a single field, as in `"0120",`, is split again.
  if (canNest && cells.length === 1 && cells[0] !== line.text) {
    const inner = toRow({ ...line, text: cells[0]! }, joiner, false);
    if (inner.cells.length > 1) return inner;
  }
  // Spreading the line would make a long text several times slower to read.
  const { text, column, group } = line;
  return { text, line: line.line, column, group, cells, fields, separator, gap: 0 };
}

/** Like `toRow`, but takes off a label that is not written as the cells are: `1. RGB`, `- 010`. */
export function toLabeledRow(line: Line, joiner?: string): Row {
  const whole = toRow(line, joiner);
  const [lead, label = "", mark = ""] = LABELED.exec(line.text) ?? [];
  if (!lead || whole.separator === joiner) return whole;
  const isNamed = /^(row|line) \d/i.test(label);
  const isPlain = whole.separator === " " && !mark.trim();
  if (isPlain && !isNamed && whole.cells.length > 2 && !joiner) return whole;
  const rest = { ...slice(line, lead.length), group: line.group };
  const inner = toRow(rest, joiner);
  const isApart = /[.):]/.test(mark)
    ? !/:|\d\.(\s|$)/.test(rest.text)
    : isNamed ||
      (!/\p{L}{2}/u.test(label) &&
        inner.separator !== (mark.trim() || mark[0]) &&
        (inner.separator
          ? !/[|\t]/.test(inner.separator)
          : (/\w/.test(label) ? /^[^[]{3}/ : /^[^[]{2}/).test(rest.text)));
  return isApart && inner.cells.length > 1 ? { ...inner, ...line, label } : whole;
}

/** The rows of a line that has `/`, `|` or `;` after each, if it has. */
export function rowsIn(line: Line): Row[] {
  if (!/[/|;]/.test(line.text)) return [];
  const text = line.text.trim().replace(/^(["'])([^"']*\/[^"']*)\1[,;]?$/, "$2");
  const mark = [..."/|;"].find((each) => text.includes(each))!;
  const pieces = fieldsOf({ ...line, text }, mark).filter((piece) => piece.text);
  // Semicolons more often stand between cells, so they end rows only as in `1 0; 0 1`.
  if (mark === ";" && !pieces.every((piece) => /[\s,]/.test(piece.text))) return [];
  const group = {};
  return pieces.slice(0, MAX_SIDE + 1).map((piece) => toRow({ ...piece, group }));
}

/** Whether pieces are rows, as in `110 011 101`. Numbers to 99 and names are single cells. */
export function areRuns(pieces: readonly string[]): boolean {
  const isSquare = Number.isInteger(Math.sqrt(pieces.length));
  const isEven = pieces.every(({ length }) => length === pieces[0]!.length);
  const areWords =
    isSquare && pieces.every((piece) => /^\p{Ll}+$/u.test(piece)) && areNames(pieces);
  const isRun = (piece: string) => {
    if (kindOf(piece) === "number")
      return piece.length > 2 || (!isSquare && /^[01]{2}$/.test(piece));
    if (isKnownWord(piece) || /\s|^#[\da-f]{3,}$/i.test(piece)) return false;
    if (isWord(piece) && (!isEven || (areWords && piece.length !== pieces.length))) return false;
    return matches(piece, CHARACTER).length > 1;
  };
  return pieces.length > 1 && pieces.every(isRun);
}

/** Where a cell of a row stands, as an editor counts. */
export function positionOf({ text, line, column, cells, label }: Row, index: number): Position {
  let at = 0;
  let from = label?.length ?? 0;
  for (const cell of cells.slice(0, index + 1)) {
    at = Math.max(from, text.indexOf(cell, from));
    from = at + cell.length;
  }
  return { line, column: column + [...text.slice(0, at)].length };
}
