// Finds the numbers, letters and bullets along the edges of a block of rows.
import type { Skip } from "./problems.ts";
import type { SortedRow } from "./sort.ts";
import type { Row } from "./split.ts";
import { skipOf, slice } from "./unwrap.ts";
import { countsUp, fold, kindOf, kindsOf, symbolsOf } from "./vocabulary.ts";

export interface Peeled {
  readonly rows: readonly Row[];
  readonly skips: readonly Skip[];
}

/** Whether an edge is labels, is cells, or could be either. */
type Verdict = "labels" | "cells" | "either";

const BULLET = /^[-*+•#·]$/;
/** A spreadsheet's rows can be copied from anywhere in it. */
const ANY_NUMBER = /^(\D*)(\d{1,4})$/;

/** A label with more space after it than there is between the cells. */
const SET_OFF = /^\w+ {2,}\S( \S)+$/;

const cellsOf = (rows: readonly Row[]) => rows.flatMap(({ cells }) => cells);
const leadOf = ({ label, cells }: Row) => label ?? cells[0] ?? "";
const counts = (labels: readonly string[], first?: RegExp) =>
  countsUp(labels, first) || countsUp(labels.toReversed(), first);

function withoutLead(row: Row): Row {
  const cells = row.label ? row.cells : row.cells.slice(1);
  const rest = slice(row, row.text.indexOf(leadOf(row)) + leadOf(row).length);
  return { ...row, ...rest, cells, fields: cells, label: undefined };
}

const leadSkip = (rows: readonly Row[], what: Skip["what"]) =>
  skipOf(what, { line: rows[0]!.line, text: [...new Set(rows.map(leadOf))].join(" ") });

/** Each way to take the labels off that the block allows, the one that takes least first. */
export function peel(rows: readonly SortedRow[], isBinary: boolean): Peeled[] {
  if (rows.length < 2) return [{ rows, skips: [] }];
  const last = rows.at(-1)!;
  const framed =
    unframed(rows[0]!, rows.slice(1)) ??
    (last.cells.length > 2 ? unframed(last, rows.slice(0, -1)) : undefined);
  if (framed) return [framed];
  const [top, ...below] = rows as [SortedRow, ...Row[]];
  const headless = { rows: below, skips: [skipOf(top.mayBeTitle ? "title" : "labels", top)] };
  return pick({ rows, skips: [] }, headless, judgeTop(top, below, isBinary)).flatMap((kept) => {
    const [lead, ...others] = new Set(kept.rows.map(leadOf));
    const hasBullets = BULLET.test(lead!) && others.length === 0 && kept.rows.length > 1;
    const verdict = (hasBullets ? judgeBullets : judgeLeft)(kept.rows, isBinary);
    if (verdict === "cells") return [kept];
    const skips = [...kept.skips, leadSkip(kept.rows, hasBullets ? "margin" : "labels")];
    return pick(kept, { rows: kept.rows.map(withoutLead), skips }, verdict);
  });
}

function pick(kept: Peeled, peeled: Peeled, verdict: Verdict): Peeled[] {
  return { cells: [kept], labels: [peeled], either: [kept, peeled] }[verdict];
}

/** With an empty corner, and both edges counting, there is no doubt. */
function unframed(edge: Row, rows: readonly Row[]): Peeled | undefined {
  if (/\d/.test(edge.label ?? "")) return undefined;
  if (!counts(rows.map(leadOf), rows.length > 2 ? ANY_NUMBER : undefined)) return undefined;
  const inner = rows.map(withoutLead);
  const width = Math.max(...inner.slice(0, 3).map(({ cells }) => cells.length));
  const labels = edge.cells.slice(-width);
  const [corner = "", extra] = edge.cells.slice(0, -width);
  // A corner such as `#` or `row` is as good as empty.
  const isCell =
    symbolsOf(cellsOf(inner)).has(fold(corner)) && kindsOf(cellsOf(inner)).has(kindOf(labels[0]!));
  const isEmpty =
    !corner ||
    (!isCell &&
      (edge.separator > "" || width > 2) &&
      !/^\p{L}*\d+$/u.test(corner) &&
      (width > 2 || !/^\p{L}$/u.test(corner)));
  if (
    width * rows.length < (corner ? 4 : 2) ||
    labels.length !== width ||
    extra ||
    !isEmpty ||
    !countsUp(labels)
  )
    return undefined;
  return { rows: inner, skips: [skipOf("labels", edge), leadSkip(rows, "labels")] };
}

function judgeTop(top: SortedRow, below: readonly Row[], isBinary: boolean): Verdict {
  const { cells, separator } = top;
  const [next, third] = below as [Row, Row?];
  const isOverSquare = !top.group && cells.length > 2 && cells.length === below.length;
  if (cells.length < 2 || top.label || !countsUp(cells))
    return top.mayBeTitle || isLikeTitle(top, below, isOverSquare) ? "either" : "cells";
  const verdict = judge(cells, below, isBinary);
  // Small letters, run together, are also how board text writes its colors past 9.
  if (verdict === "labels") return separator || kindOf(cells[0]!) !== "lower" ? verdict : "either";
  if (cells.length !== next.cells.length) return "cells";
  const isUnderlined = separator === "|" && third && next.line - top.line > third.line - next.line;
  const isApart = separator !== next.separator && !next.text.includes("[");
  if ((isUnderlined || isApart || isOverSquare) && cells.length > 2) return "either";
  return separator || isBinary ? verdict : "cells";
}

/** A first line as wide as the rows that is set apart from them, cased otherwise, or a year. */
function isLikeTitle(top: Row, below: readonly Row[], isOverSquare: boolean): boolean {
  const [next, third] = below as [Row, Row?];
  if (top.group || !third || top.cells.length !== next.cells.length) return false;
  const symbols = new Set(cellsOf(below));
  const unseen = new Set(top.cells.filter((cell) => !symbols.has(cell))).size;
  const isApart = next.line - top.line > third.line - next.line;
  const isSquare = top.cells.length === below.length + 1;
  if (isApart) return isOverSquare || unseen > Number(isSquare);
  if (/^(19|20)\d\d$/.test(top.text)) return unseen > Number(!isOverSquare);
  return isOverSquare && /^\p{Lu}\p{L}+$/u.test(top.text) && !/\p{Lu}/u.test(next.text);
}

function judgeBullets(rows: readonly Row[], isBinary: boolean): Verdict {
  if (rows.every(({ label }) => label)) return "labels";
  const bullet = leadOf(rows[0]!);
  const cells = cellsOf(rows.map(withoutLead));
  const symbols = symbolsOf(cells);
  const couldBeColor = !isBinary && kindsOf(cells).has("sign") && /[*+#]/.test(bullet);
  return symbols.has(bullet) || symbols.size < 2 || couldBeColor ? "cells" : "labels";
}

function judgeLeft(rows: readonly Row[], isBinary: boolean): Verdict {
  const leads = rows.map(leadOf);
  if (rows.length < 2 || !counts(leads, rows[2] && ANY_NUMBER)) return "cells";
  if (rows.every(({ label }) => label)) return "labels";
  const width = rows[0]!.cells.length - 1;
  if (!rows[0]!.separator || width < 1) return "cells";
  if (rows.length > 2 && rows.every(({ text }) => SET_OFF.test(text))) return "labels";
  const inner = rows.map(withoutLead);
  const verdict = judge(leads, inner, isBinary);
  if (verdict === "labels") return verdict;
  // Few boards have a first column that counts far, or beside a square, unless they are striped.
  const isLong = rows.length > 4 && !counts(inner.slice(0, 3).map(leadOf), ANY_NUMBER);
  const isSuspect = isLong || (width > 2 && width === rows.length);
  return counts(leads) && (verdict === "either" || (isSuspect && countsUp(leads)))
    ? "either"
    : "cells";
}

/** Judges an edge that counts by how much it has in common with the rest. */
function judge(edge: readonly string[], rest: readonly Row[], isBinary: boolean): Verdict {
  const cells = cellsOf(rest);
  const symbols = symbolsOf(cells);
  const unseen = edge.filter((label) => !symbols.has(fold(label))).length;
  const kind = kindOf(edge[0]!);
  // `c1` is a label over `red`, but not over `c7`.
  const stem = fold(edge[0]!).replace(/\d+$/, "");
  const isForeign =
    kind === "word"
      ? ![...symbols].some((symbol) => symbol.replace(/\d+$/, "") === stem)
      : !kindsOf(cells.filter(Boolean)).has(kind);
  if (unseen === edge.length && isForeign && cells.some((cell) => cell !== "_")) return "labels";
  const isSquare = rest.length === rest[0]!.cells.length;
  if (edge.length < (isBinary ? 3 : 4) || 2 * symbols.size > cells.length) return "cells";
  return unseen > (isSquare ? 0 : 1) ? "either" : "cells";
}
