// Cuts every line of a text into cells, and marks the lines that are not rows.
import { MAX_SIDE } from "../core/grid.ts";
import { bodyOf, isAlike } from "./body.ts";
import type { Dialect } from "./dialect.ts";
import { joinerOf, type Row, rowsIn, toLabeledRow } from "./split.ts";
import { type Role, roleOf, roleOfRule } from "./titles.ts";
import type { Line } from "./unwrap.ts";
import { areSpelledRows, countsUp, fold, isBlank, isKnownWord } from "./vocabulary.ts";

export interface SortedRow extends Row {
  /** It has the form of a row, but symbols that the other rows lack. */
  readonly mayBeTitle?: boolean;
}

const RULE = /^(?=.{3})[\s|:+]*[-=_~+─-╿][-=_~+|:\s─-╿]*$|^#+$/;
/** No border has two corners side by side, or a space beside one. */
const PLUS_CELLS = /^(?=[-+\s,;|/]+$).*(\+[+\s,;|/]|[\s,;|/]\+)/;

export function sortLines(
  dialect: Dialect,
  isBinary: boolean,
  lines: readonly Line[],
): SortedRow[] {
  const isRule = ruleTest(lines);
  const all = toRows(lines, isRule);
  const filled = all.filter((row) => !row.skip && row.cells.length > 0);
  const plain = filled.filter((row) => !isRule(row));
  if (filled.length === 0) return all.filter((row) => row.skip);
  const body = bodyOf(plain.length > 0 ? plain : filled);
  const roles = new Map<Row, Role>();
  for (const [index, row] of filled.entries()) {
    const neighbors = [filled[index - 1], filled[index + 1]];
    const isLoneLast = !neighbors[1] && filled.length === plain.length + 1;
    roles.set(
      row,
      isRule(row)
        ? roleOfRule(row, body, isBinary, isLoneLast)
        : roleOf(row, body, isBinary, neighbors),
    );
  }

  const isSheet =
    dialect.allowsEmpty && hasOneMark(filled.filter((row) => roles.get(row) === "row"));
  return all.flatMap((row, index): SortedRow[] => {
    // The empty heading that a Markdown table must have is no row of a sheet.
    const isHeading =
      row.separator === "|" && /^[-|: ]*--[-|: ]*$/.test(all[index + 1]?.text.slice(0, 80) ?? "");
    const role = row.skip ?? roles.get(row) ?? (isSheet && !isHeading ? "row" : undefined);
    if (role === "row") return [isSheet ? { ...row, cells: row.fields } : row];
    if (role === "either") return [{ ...row, mayBeTitle: true }];
    return role ? [{ ...row, skip: role }] : [];
  });
}

/** Tells what could be a border. Nothing is, in a text whose cells are plus and minus signs. */
function ruleTest(lines: readonly Line[]): (line: Line) => boolean {
  const isRule = ({ text }: Line) => text.length < 2000 && RULE.test(text);
  const others = lines.filter((line) => !line.skip && !isRule(line));
  const hasNoOthers =
    others.length < 2 &&
    others.every(({ text }) => /^\p{Lu}\p{Ll}+( \w+)?$|^\d\d? [2-9]$/u.test(text));
  const hasPlusCells = lines.some(({ text }) => PLUS_CELLS.test(text.slice(0, 400).trim()));
  return hasNoOthers || hasPlusCells ? () => false : isRule;
}

/** A line that is plainly a whole board, such as `110/001`, gives all of its rows. */
function toRows(lines: readonly Line[], isRule: (line: Line) => boolean): Row[] {
  const content = lines.filter((line) => !line.skip);
  const joiner =
    content.length > 1 || !content[0]?.text.includes("/") ? joinerOf(content) : undefined;
  const isRare = (mark: string) => content.filter(({ text }) => text.includes(mark)).length < 2;
  // On several lines, pipes and semicolons stand between cells.
  const marks = `/${["|", ";"].filter(isRare).join("")}`;
  const texts = content.slice(0, MAX_SIDE).map(({ text }) => text);
  // `rot|tan|tan` is names between pipes, and `rgo|gbb|bro` is rows.
  const pieces = texts.flatMap((text) => (/^\S+\|/.test(text) ? text.split("|", MAX_SIDE) : []));
  const hasNames =
    pieces.some((piece) => /\p{Ll}/u.test(piece)) && !areSpelledRows(pieces.filter(Boolean));
  return lines.flatMap((line): Row[] => {
    if (line.skip) return [{ ...line, cells: [], fields: [], separator: "" }];
    const row = toLabeledRow(line, joiner);
    if (row.cells.length === 1 && isSpelled(line.text, texts))
      return [{ ...row, cells: [...line.text], fields: [...line.text] }];
    if (line.group || row.separator === joiner || !/[/|;]/.test(line.text) || isRule(line))
      return [row];
    const rows = rowsIn(line, "/|;") ?? [];
    const width = rows[0]?.cells.length ?? 0;
    const isEven =
      rows.length > 1 &&
      width > 1 &&
      rows.every((each) => isAlike(each, rows[0]!) || each.text.includes("["));
    const isPacked = width > 2 && !hasNames && !/\s|^\|/.test(line.text);
    const isSure =
      (isPacked && (width === rows.length || line.text.endsWith("|"))) ||
      (width > 2 && rows[0]!.separator === " ") ||
      [...marks].some((mark) => line.text.includes(mark));
    return isEven && isSure ? rows : [row];
  });
}

/** Whether a line such as `red` is a row of the letters that the lines of its length have. */
function isSpelled(word: string, texts: readonly string[]): boolean {
  if (!isKnownWord(word)) return false;
  const alike = texts.filter((text) => text.length === word.length && /^\p{L}+$/u.test(text));
  const rows = alike.filter((text) => !isKnownWord(text));
  const unseen = [...word].filter((letter) => !rows.some((row) => row.includes(letter)));
  return unseen.length === 0 || (unseen.length === 1 && 2 * rows.length > alike.length);
}

/** Whether the rows, apart from labels, have nothing in their cells but one mark. */
function hasOneMark(rows: readonly Row[]): boolean {
  const hasLabels = rows[0] !== undefined && rows[0].cells.length > 2 && countsUp(rows[0].cells);
  const inner = rows.slice(hasLabels ? 1 : 0);
  const from = hasLabels && countsUp(inner.map(({ fields }) => fields[0]!)) ? 1 : 0;
  const marks = new Set<string>();
  for (const { fields } of inner) {
    for (const field of fields.slice(from))
      if (field && marks.add(fold(field)).size > 1) return false;
  }
  return ![...marks].some(isBlank);
}
