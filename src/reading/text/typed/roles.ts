// Tells a row from a title, a comment or a border. In doubt it is a row, so that none is lost.
import type { Skip } from "../../words.ts";
import { bare, countsUp, fold, isKnownWord, isWord, kindOf, symbolsOf } from "../symbols.ts";
import { type Body, bodyOf, isCapitalized } from "./body.ts";
import { isAlike, type Row } from "./cells.ts";

type Role = "row" | "either" | Skip["what"];

const RULE = /^(?=.{3})[\s|:+]*[-=_~+─-╿][-=_~+|:\s─-╿]*$|^#+$/;
/** No border has two corners side by side, or a space beside one. */
const PLUS_CELLS = /^(?=[-+\s,;|/]+$).*(\+[+\s,;|/]|[\s,;|/]\+)/;
/** A date, the number of a board, the first line of a PBM picture, or the last of a contest file. */
const CAPTION =
  /^(\d{4}[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./]\d{4}|((level|case|puzzle|day|test) #?|#)\d+:?|\d+[.):]|P1|end)$/i;
const SIZE = /^\d+ ?[x×] ?\d+$/i;

export function rolesOf(rows: readonly Row[], isBinary: boolean): Map<Row, Role> {
  const isRule = ({ text }: Row) => text.length < 2000 && RULE.test(text);
  const others = rows.filter((row) => !isRule(row));
  // Nothing is a border in a text whose cells are plus and minus signs.
  const isCaption = ({ text }: Row) => /^\p{Lu}\p{Ll}+( \w+)?$|^\d\d? [2-9]$/u.test(text);
  const hasBorders =
    (others[1] || !others.every(isCaption)) &&
    !rows.some(({ text }) => PLUS_CELLS.test(text.slice(0, 400).trim()));
  const body = rows[0] && bodyOf(hasBorders ? others : rows);
  const roles = rows.map((row, index): [Row, Role] => {
    const neighbors = [rows[index - 1], rows[index + 1]];
    const isLoneLast = !neighbors[1] && rows.length === others.length + 1;
    return hasBorders && isRule(row)
      ? [row, roleOfRule(row, body!, isBinary, isLoneLast)]
      : [row, roleOf(row, body!, isBinary, neighbors)];
  });
  return new Map(roles);
}

/** `-----` is a border, unless it is made of a symbol that the board has or could have. */
function roleOfRule(row: Row, body: Body, isBinary: boolean, isLoneLast: boolean): Role {
  const [symbol = "", other] = symbolsOf(row.cells);
  if (other !== undefined || symbol.length > 1) return "border";
  if (body.symbols.has(symbol) || (body.symbols.size < 2 && /[-_#]/.test(symbol))) return "row";
  const couldBeCell = symbol === "_" || isLoneLast || (!isBinary && body.kinds.has("sign"));
  return couldBeCell && isAlike(row, body.form) ? "row" : "border";
}

function roleOf(
  row: Row,
  body: Body,
  isBinary: boolean,
  neighbors: readonly (Row | undefined)[],
): Role {
  const { text, cells } = row;
  const hasKin = body.rows.has(row) && cells.some((cell) => body.symbols.get(fold(cell))! > 1);
  if (CAPTION.test(text) && !hasKin) return "title";
  if (!/[#\p{L}]/u.test(text) || SIZE.test(text) || (body.rows.has(row) && body.rows.size === 1))
    return "row";

  // Labels are taken off later, when their block is known.
  const isLabels =
    cells.length > 1 && (countsUp(cells) || (cells.length > 2 && countsUp(cells.slice(1))));
  if (isLabels) return "row";
  const fits = isAlike(row, body.form);
  if (isRemark(row, body)) return !fits || row.label ? "comment" : "row";

  // Where any letter can be a color, a title is told by how it is written.
  const standsOut = isCapitalized(row) && !isCapitalized(body.form);
  const isUnlike = row.separator !== body.form.separator || (!fits && !body.kinds.has("lower"));
  if (standsOut && isUnlike && !isBinary && symbolsOf(cells).size > 3) return "title";

  const unseen = cells
    .map(bare)
    .filter((cell) => cell && !isSeen(cell, row, body) && !isKnownWord(cell));
  if (unseen.length === 0 || !/\p{L}/u.test(text)) return "row";
  const odd = isBinary ? unseen : unlikelyColors(unseen, row, body);
  if (holdsRow(row, body) || neighbors.some((next) => isTwin(next, row, odd, body))) return "row";
  const hasWord = odd.some(isWord);
  const isMostlyOdd = fits ? odd.length * 2 > cells.length : outweighs(odd, cells);
  if (!isMostlyOdd || symbolsOf(odd).size < (hasWord && !fits ? 1 : 2))
    return standsOut && fits ? "either" : "row";
  if (!fits || standsOut) return "title";

  // What is left has the very form of a row, but hardly its symbols.
  if (isBinary) return hasWord || symbolsOf(odd).size > 2 ? "title" : "row";
  if (!hasWord) return /\p{L}{3}|\p{Lo}{2}/u.test(text) ? "either" : "row";
  if (!isKindSeen("word", row, body)) return "title";
  return odd.length === cells.length ? "either" : "row";
}

/** Whether a row of the body, other than this one, has the symbol. */
const isSeen = (symbol: string, row: Row, body: Body) =>
  (body.symbols.get(fold(symbol)) ?? 0) > Number(body.rows.has(row));
const isKindSeen = (kind: string, row: Row, body: Body) =>
  (body.kinds.get(kind) ?? 0) > Number(body.rows.has(row));

/** `# 12`, where `#` is neither a symbol nor a bullet. */
function isRemark(row: Row, body: Body): boolean {
  if (!/^#+(\s|\d)/.test(row.text) || isKnownWord(row.cells[0]!)) return false;
  return body.symbols.size > 1 && !isSeen("#", row, body) && !body.form.text.startsWith("#");
}

/** A color can be in one row only. But it is of the others' kind, and three such are too many. */
function unlikelyColors(unseen: string[], row: Row, body: Body): string[] {
  const own = Number(body.rows.has(row));
  const { size } = symbolsOf(unseen);
  const doRepeat =
    3 * (body.symbols.size - own * size) <= (body.rows.size - own) * body.form.cells.length;
  if (size > 2 && doRepeat) return unseen;
  return unseen.filter((cell) => isWord(cell) || !isKindSeen(kindOf(cell), row, body));
}

/** Two lines of one form that share a letter are a board with other symbols. */
function isTwin(next: Row | undefined, row: Row, odd: readonly string[], body: Body): boolean {
  if (!next || !isAlike(next, row) || body.rows.has(next)) return false;
  const letters = new Set(odd.filter((cell) => /\p{L}/u.test(cell)));
  return next.cells.some((cell) => letters.has(cell));
}

/** `Level 3` is mostly word, though only half of its cells are. */
function outweighs(some: readonly string[], all: readonly string[]): boolean {
  return some.length * 2 >= all.length && some.join("").length * 2 > all.join("").length;
}

/** Whether a line has a row's worth of the board's symbols beside its words, or little else. */
function holdsRow(row: Row, body: Body): boolean {
  const { text, cells, separator } = row;
  const { form } = body;
  if (separator === "|" && cells.length > 2 && !/\s/.test(text) && !isAlike(row, form)) return true;
  const isOwn = (symbol: string) => isSeen(symbol, row, body);
  const width = form.cells.length;
  const runs = [""];
  for (const token of text.split(/[\s,;|:="']+/, 2 * width + 20).filter(Boolean)) {
    if (!isOwn(token) && ![...token].every(isOwn)) runs.push("");
    else runs[runs.length - 1] += form.separator ? "x" : token;
  }
  return runs.length === 1 || (width > 2 && runs.some((run) => [...run].length === width));
}
