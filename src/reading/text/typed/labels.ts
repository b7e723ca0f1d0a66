// Takes the numbers, letters and bullets off the edges of a block.
import { TOO_LARGE } from "../../../core/board-text.ts";
import { MAX_SIDE } from "../../../core/grid.ts";
import { fail, ok } from "../../../core/result.ts";
import { type Read, refuse, type SharedMessage } from "../../problems.ts";
import type { Skip } from "../../words.ts";
import { slice } from "../lines.ts";
import { refuseLine, skipOf } from "../notes.ts";
import { countsUp, fold, kindOf, kindsOf, symbolsOf } from "../symbols.ts";
import type { Block } from "./blocks.ts";
import { type Row, widthOf } from "./cells.ts";

type Rows = readonly Row[];
/** Whether an edge is labels, is cells, or could be either. */
type Verdict = "labels" | "cells" | "either";

const BULLET = /^[-*+•#·]$/;
/** A spreadsheet's rows can be copied from anywhere in it. */
const ANY_NUMBER = /^(\D*)(\d{1,4})$/;
/** A label with more space after it than there is between the cells. */
const SET_OFF = /^\w+ {2,}\S( \S)+$/;

const cellsOf = (rows: Rows) => rows.flatMap(({ cells }) => cells);
const leadOf = ({ label, cells }: Row) => label ?? cells[0] ?? "";
const counts = (labels: readonly string[], first?: RegExp) =>
  countsUp(labels, first) || countsUp(labels.toReversed(), first);
const leadSkip = (rows: Rows, what: Skip["what"]) =>
  skipOf(what, { line: rows[0]!.line, text: [...new Set(rows.map(leadOf))].join(" ") });

function withoutLead(row: Row): Row {
  const cells = row.label ? row.cells : row.cells.slice(1);
  const rest = slice(row, row.text.indexOf(leadOf(row)) + leadOf(row).length);
  return { ...row, ...rest, cells, fields: cells, label: undefined };
}

export function withoutLabels(block: Block, maxSymbols: number): Read<Block> {
  const { rows: all, header } = block;
  const [top, ...below] = all as [Row, ...Row[]];
  const last = below.at(-1);
  if (!last) return ok(block);
  if (all.length > 2 * MAX_SIDE) return fail({ ...TOO_LARGE, line: top.line });
  if (last.mayBeTitle && !last.separator) return refuseLine("stray-line", last);
  const edge = isFrame(top, below) ? top : last.cells[2] && isFrame(last, all.slice(0, -1)) && last;
  if (edge) {
    const rows = all.filter((row) => row !== edge);
    const notes = [...block.notes, skipOf("labels", edge), leadSkip(rows, "labels")];
    return ok({ ...block, rows: rows.map(withoutLead), notes });
  }

  // An edge in doubt is labels if no board has its symbols, and cells if the size line counts it.
  const fits = (rows: Rows) =>
    symbolsOf(cellsOf(rows).filter((cell) => cell && cell !== "_")).size <= maxSymbols;

  function settle(verdict: Verdict, kept: Rows): Verdict {
    if (verdict !== "either") return verdict;
    if (header && kept.length * widthOf(kept) === header.width * header.height) return "cells";
    return fits(kept) ? verdict : "labels";
  }
  const notes: SharedMessage[] = [...block.notes];
  const onTop = settle(judgeTop(top, below, maxSymbols === 2), all);
  const rows = onTop === "labels" ? below : all;
  if (onTop === "labels") notes.push(skipOf(top.mayBeTitle ? "title" : "labels", top));
  const hasBullets = BULLET.test(leadOf(last)) && rows.every((row) => leadOf(row) === leadOf(last));
  const onLeft = rows[1]
    ? settle((hasBullets ? judgeBullets : judgeLeft)(rows, maxSymbols === 2), rows)
    : "cells";
  if (onTop === "either" || onLeft === "either") {
    const asRow = { width: top.cells.length, height: all.length };
    const asHeader = {
      width: widthOf(rows) - Number(onLeft !== "cells"),
      height: all.length - Number(onTop !== "cells"),
    };
    return refuse({
      code: onTop === "cells" ? "labels-or-cells" : "header-or-row",
      asHeader,
      asRow,
      line: top.line,
    });
  }
  if (onTop === "cells" && !top.group && !top.label && top.cells[2] && countsUp(top.cells))
    notes.push({ code: "counting-row", line: top.line });
  if (onLeft === "labels") notes.push(leadSkip(rows, hasBullets ? "margin" : "labels"));
  return ok({ ...block, rows: onLeft === "labels" ? rows.map(withoutLead) : rows, notes });
}

/** With an empty corner, and both edges counting, there is no doubt. */
function isFrame(edge: Row, rows: Rows): boolean {
  if (/\d/.test(edge.label ?? "") || !counts(rows.map(leadOf), rows[2] && ANY_NUMBER)) return false;
  const inner = rows.map(withoutLead);
  const width = widthOf(inner);
  const labels = edge.cells.slice(-width);
  const [corner, extra] = edge.cells.slice(0, -width);
  if (labels.length !== width || extra || !countsUp(labels)) return false;
  if (!corner) return width * rows.length > 1;
  // A corner such as `#` or `row` is as good as empty.
  const cells = cellsOf(inner);
  const isCell = symbolsOf(cells).has(fold(corner)) && kindsOf(cells).has(kindOf(labels[0]!));
  const isApart = width > 2 || (edge.separator > "" && !/^\p{L}$/u.test(corner));
  return width * rows.length > 3 && !isCell && isApart && !/^\p{L}*\d+$/u.test(corner);
}

/** Whether there is more space under the top row than under the next. */
const isSetApart = (top: Row, [next, third]: Rows) =>
  !top.group && !!third && next!.line - top.line > third.line - next!.line;
const isOverSquare = ({ group, cells }: Row, below: Rows) =>
  !group && cells.length > 2 && cells.length === below.length;

function judgeTop(top: Row, below: Rows, isBinary: boolean): Verdict {
  const { cells, separator, label } = top;
  const next = below[0]!;
  if (label) return "cells";
  if (cells.length < 2 || !countsUp(cells))
    return top.mayBeTitle || isLikeTitle(top, below, isBinary) ? "either" : "cells";
  const verdict = judge(cells, below, isBinary);
  // Small letters, run together, are also how board text writes its colors past 9.
  if (verdict === "labels") return separator || kindOf(cells[0]!) !== "lower" ? verdict : "either";
  if (cells.length !== next.cells.length) return "cells";
  const isUnderlined = separator === "|" && isSetApart(top, below);
  const isUnlike = separator !== next.separator && !next.text.includes("[");
  if (cells.length > 2 && (isUnderlined || isUnlike || isOverSquare(top, below))) return "either";
  return separator || isBinary ? verdict : "cells";
}

/** A title as wide as the rows is set apart from them, is a year, or is cased otherwise. */
function isLikeTitle(top: Row, below: Rows, isBinary: boolean): boolean {
  const { text, cells, group } = top;
  const [isApart, isYear] = [isSetApart(top, below), /^(19|20)\d\d$/.test(text)];
  const isCased = /^\p{Lu}\p{L}+$/u.test(text) && !/\p{Lu}/u.test(below[0]!.text);
  if (
    group ||
    !below[1] ||
    cells.length !== below[0]!.cells.length ||
    !(isApart || isYear || isCased)
  )
    return false;
  const symbols = new Set(cellsOf(below));
  const unseen = new Set(cells.filter((cell) => !symbols.has(cell))).size;
  if (isBinary && unseen > 0) return false;
  if (isOverSquare(top, below)) return !isYear || isApart || unseen > 0;
  // One new color is no surprise in a row that completes a square.
  return (isApart || isYear) && unseen > Number(isYear || cells.length === below.length + 1);
}

function judgeBullets(rows: Rows, isBinary: boolean): Verdict {
  if (rows.every(({ label }) => label)) return "labels";
  const bullet = leadOf(rows[0]!);
  const cells = cellsOf(rows.map(withoutLead));
  const symbols = symbolsOf(cells);
  const couldBeColor = !isBinary && kindsOf(cells).has("sign") && /[*+#]/.test(bullet);
  return symbols.has(bullet) || symbols.size < 2 || couldBeColor ? "cells" : "labels";
}

function judgeLeft(rows: Rows, isBinary: boolean): Verdict {
  const leads = rows.map(leadOf);
  if (!counts(leads, rows[2] && ANY_NUMBER)) return "cells";
  if (rows.every(({ label }) => label)) return "labels";
  const width = rows[0]!.cells.length - 1;
  if (!rows[0]!.separator || width < 1) return "cells";
  if (rows[2] && rows.every(({ text }) => SET_OFF.test(text))) return "labels";
  const inner = rows.map(withoutLead);
  const verdict = judge(leads, inner, isBinary);
  if (verdict === "labels") return verdict;
  // Few boards have a first column that counts far, or beside a square, unless they are striped.
  const isLong = rows.length > 4 && !counts(inner.slice(0, 3).map(leadOf), ANY_NUMBER);
  const isSuspect = (isLong || (width > 2 && width === rows.length)) && countsUp(leads);
  return counts(leads) && (verdict === "either" || isSuspect) ? "either" : "cells";
}

/** Judges an edge that counts by how much it has in common with the rest. */
function judge(edge: readonly string[], rest: Rows, isBinary: boolean): Verdict {
  const cells = cellsOf(rest).filter(Boolean);
  const symbols = symbolsOf(cells);
  const unseen = edge.filter((label) => !symbols.has(fold(label))).length;
  // `c1` is a label over `red`, but not over `c7`.
  const familyOf = (cell: string) =>
    kindOf(cell) === "word" ? fold(cell).replace(/\d+$/, "") : kindOf(cell);
  const isForeign = ![...new Set(cells)].some((cell) => familyOf(cell) === familyOf(edge[0]!));
  if (unseen === edge.length && isForeign && symbols.size > Number(symbols.has("_")))
    return "labels";
  if (edge.length < (isBinary ? 3 : 4) || 2 * symbols.size > cells.length) return "cells";
  return unseen > Number(rest.length !== rest[0]!.cells.length) ? "either" : "cells";
}
