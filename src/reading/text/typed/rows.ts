// Cuts every line into cells, where that takes a look at the other lines too.
import { MAX_SIDE } from "../../../core/grid.ts";
import type { Line } from "../lines.ts";
import { isKnownWord, symbolsOf } from "../symbols.ts";
import { isAlike, joinerOf, type Row, rowsIn, toLabeledRow } from "./cells.ts";

/** A line that is plainly a whole board, such as `110/001`, gives all of its rows. */
export function toRows(lines: readonly Line[]): Row[] {
  const content = lines.filter((line) => !line.skip);
  const joiner = content[1] || !content[0]?.text.includes("/") ? joinerOf(content) : undefined;
  // On several lines, pipes and semicolons stand between cells.
  const isRare = (mark: string) => content.filter(({ text }) => text.includes(mark)).length < 2;
  const marks = ["/", ...["|", ";"].filter(isRare)];
  const sample = content.slice(0, MAX_SIDE).map(({ text }) => text);
  const hasNames = hasNamesBetweenPipes(sample);
  return lines.flatMap((line): Row[] => {
    const { text } = line;
    if (line.skip) return [{ ...line, cells: [], fields: [], separator: "", gap: 0 }];
    const row = toLabeledRow(line, joiner);
    if (row.cells.length === 1 && isSpelled(text, sample))
      return [{ ...row, cells: [...text], fields: [...text] }];
    const isRule = /^[-=_~+|:\s─-╿]+$/.test(text) && !/\+[+|]|\|\+/.test(text) && content[1];
    const rows = line.group || row.separator === joiner || isRule ? [] : rowsIn(line);
    const width = rows[1] ? rows[0]!.cells.length : 0;
    const isEven =
      width > 1 && rows.every((each) => isAlike(each, rows[0]!) || each.text.includes("["));
    const isPacked =
      !hasNames && !/\s|^\|/.test(text) && (width === rows.length || text.endsWith("|"));
    const isSure = width > 2 && (isPacked || rows[0]!.separator === " ");
    return isEven && (isSure || marks.some((mark) => text.includes(mark))) ? rows : [row];
  });
}

/** `rot|tan|tan` is names, and `rgo|gbb|bro` is rows: rows share a few letters, and names do not. */
function hasNamesBetweenPipes(texts: readonly string[]): boolean {
  const pieces = texts.flatMap((text) => (/^\S+\|/.test(text) ? text.split("|", MAX_SIDE) : []));
  const names = [...symbolsOf(pieces.filter((piece) => /\p{Ll}/u.test(piece)))];
  const letters = new Set(names.join("")).size;
  if (names.some(isKnownWord)) return names.length < 3 || letters > names.length;
  return (
    letters > 1.5 * names.length && !names.every((name) => /^[rgbyopwk]+$|^[^aeiou]+$/.test(name))
  );
}

/** Whether a line such as `red` is a row of the letters that the lines of its length have. */
function isSpelled(word: string, texts: readonly string[]): boolean {
  if (!isKnownWord(word)) return false;
  const alike = texts.filter((text) => text.length === word.length && /^\p{L}+$/u.test(text));
  const rows = alike.filter((text) => !isKnownWord(text));
  const unseen = [...word].filter((letter) => !rows.some((row) => row.includes(letter)));
  return unseen.length === 0 || (unseen.length === 1 && 2 * rows.length > alike.length);
}

/** Where more rows follow each other than a board has. It spares cutting them all into cells. */
export function tooTall(lines: readonly Line[]): Line | undefined {
  // A count or a size may part such rows into boards.
  const isNumbers = ({ text }: Line) => /^[1-9]\d*([\Wx]{1,3}[1-9]\d*){0,2}\W*$/.test(text);
  if (lines.length <= 2 * MAX_SIDE || lines.slice(0, 5).some(isNumbers)) return undefined;
  let [run, before, above] = [0, "", 0];
  return lines.find(({ text, line, skip, group }) => {
    const isRow = !skip && !group && /^[^/|;]{1,100}$/.test(text);
    const form = isRow ? text.replace(/\d/g, "0").replace(/\p{Ll}/gu, "a") : "";
    [run, before, above] = [
      isRow && form === before && line === above + 1 ? run + 1 : 0,
      form,
      line,
    ];
    return run > 2 * MAX_SIDE;
  });
}

/** Enough of the symbols of a text to tell whether it has just two. Sizes and counts have no say. */
export function firstSymbols(rows: readonly Row[]): string[] {
  const symbols = new Set<string>();
  for (const { cells } of rows)
    if (rows[1] && cells[2] && symbols.size < 3) for (const cell of cells) symbols.add(cell);
  return [...symbols];
}
