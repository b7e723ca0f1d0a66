// How people write Lights Out boards. It matters which symbol is lit.

import { MAX_TEXT } from "../core/board-text.ts";
import { countsOf } from "../core/counts.ts";
import { place, range, type Size } from "../core/grid.ts";
import { fail, ok, type Result } from "../core/result.ts";
import { bitAt, fromMatrix, toHex, toMatrix } from "../games/lights-out/matrix.ts";
import { checkLights, fromObject, type LightsObject } from "../games/lights-out/object.ts";
import { flips, LIT, type LightsBoard, MISSING, wrongCells } from "../games/lights-out/rules.ts";
import { alphabetOf, fromText, MAX_STATES } from "../games/lights-out/text.ts";
import { lightsBoard, variantOf } from "../games/lights-out/variant.ts";
import { checkLength, distinct, MAX_SYMBOL, refuseCell, spell } from "./cells.ts";
import type { Dialect, Layout, Reading, ReadOptions } from "./dialect.ts";
import type { Note, Problem } from "./problems.ts";
import { fold, isBlank, isLit, isOff, isWord } from "./vocabulary.ts";

const HOLE = "_";
/** How many symbols a refusal lists. */
const MAX_LISTED = 12;
/** The leavings of a separator, and several cells run together. */
const NEVER_LAMP = /^[[\],;|/"?\ufffd]$|^(?!-\d$)[^\p{L}]*[\d.#*-]{2}|\p{ExtPict}{2}/u;

const isBinary = ({ states = 2 }: ReadOptions) => states === 2;

function withStates(text: string, { states }: ReadOptions): Result<LightsBoard, Problem> {
  const isSaid = states === undefined || text.split(";").includes(`states=${states}`);
  return fromText(isSaid ? text : `${text};states=${states}`);
}

function read(
  layout: Layout,
  options: ReadOptions,
  all: readonly string[],
): Result<Reading<LightsBoard>, Problem> {
  const { cells } = layout;
  const found = distinct(cells);
  const alphabet = alphabetOf(options.states ?? 2);
  const stray = isBinary(options)
    ? straySymbol(found)
    : found.find((symbol) => symbol.length !== 1 || !alphabet.includes(symbol));
  if (stray !== undefined) return refuseCell(layout, cells.indexOf(stray));

  const symbols = isBinary(options)
    ? symbolsIn(layout, found, options.lit, all)
    : ok([...alphabet]);
  if (!symbols.ok) return symbols;
  const board = withStates(spell(layout, symbols.value, alphabet), options);
  if (!board.ok) return board;
  const [off, lit = ""] = symbols.value;
  const notes: Note[] = isLit(lit) || options.lit ? [] : [{ code: "read-as-lit", symbol: lit }];
  return ok({
    board: board.value,
    symbols: symbols.value,
    notes: off ? notes : [...notes, { code: "empty-is-off" }],
  });
}

function straySymbol(found: readonly string[]): string | undefined {
  const unfit = found.find((symbol) => symbol.length > MAX_SYMBOL || /^\[./.test(symbol));
  if (unfit !== undefined) return unfit;
  // Beside two symbols an empty cell is a gap, and any other is told of as a third symbol.
  return found.find((symbol) => (found.length > 2 ? !symbol : NEVER_LAMP.test(symbol)));
}

/** The symbol for off, then for lit, then for a hole if there is one. */
function symbolsIn(
  layout: Layout,
  found: string[],
  lit: string | undefined,
  all: readonly string[],
): Result<string[], Problem> {
  const holes =
    found.length === 3 && found.includes(HOLE) && (lit || found.toSorted().join("") === "01_")
      ? [HOLE]
      : [];
  const lamps = found.filter((symbol) => symbol !== holes[0]);
  if (lamps.length > 2) return fail(extraSymbols(layout, found));
  // With no other symbol, `x` and `X` are the two states.
  const spellings = lamps.length === 1 && !isWord(lamps[0]!) ? [...new Set(layout.cells)] : lamps;
  const isShared = spellings.length === 1 && all.length === 2 && all.includes(spellings[0]!);
  const pair = offThenLit(isShared ? all : spellings, lit);
  return pair.ok ? ok([...pair.value, ...holes]) : pair;
}

function extraSymbols({ cells, at, ...size }: Layout, found: readonly string[]): Problem {
  const counts = countsOf(cells.map(fold));
  const rarest = found.reduce((best, each) =>
    counts.get(fold(each))! < counts.get(fold(best))! ? each : best,
  );
  const cell = cells.indexOf(rarest);
  const states = Math.max(
    ...found.map((symbol) =>
      symbol === HOLE ? 0 : /^\d$/.test(symbol) ? Number(symbol) + 1 : Infinity,
    ),
  );
  return {
    code: "extra-symbols",
    symbols: found.slice(0, MAX_LISTED),
    rarest,
    place: place(size, cell),
    ...(states <= MAX_STATES && { states }),
    ...at(cell),
  };
}

function offThenLit(found: readonly string[], told: string | undefined): Result<string[], Problem> {
  const [one = "", other] = found;
  const lit = told?.replaceAll("\ufe0f", "");
  const named =
    found.find((symbol) => symbol === lit) ??
    found.find((symbol) => lit && fold(symbol) === fold(lit));
  if (other === undefined) {
    if (lit ? named === undefined : isOff(one)) return ok([one, lit ?? "1"]);
    if (lit || isLit(one) || one === "x") return ok([one === "0" ? "1" : "0", one]);
    return fail({ code: "unclear-symbol", symbol: one });
  }
  const symbols = [one, other].sort().reverse() as [string, string];
  if (lit)
    return named
      ? ok([named === one ? other : one, named])
      : fail({ code: "lit-absent", lit: lit.slice(0, MAX_SYMBOL), symbols });
  const [off, on] = isBlank(one) ? [one, other] : [other, one];
  // In board text `_` is a missing square, so beside a 1 it could be that or off.
  const isClear =
    isBlank(off) && !isBlank(on) && off + on !== "_1" && !(off === "0" && /^[oO]$/.test(on));
  return isClear ? ok([off, on]) : fail({ code: "unclear-pair", symbols });
}

function readId(size: Size, description: string): Result<LightsBoard, Problem> {
  const [, matrix, grid = ""] =
    /^([\da-f]+)(?:,([\da-f]*))?$/.exec(description.toLowerCase()) ?? [];
  if (!matrix) return fail({ code: "bad-id" });
  const area = size.width * size.height;
  const problem =
    checkLength("matrix", matrix, Math.ceil((area * area) / 4)) ??
    checkLength("grid", grid, Math.ceil(area / 4));
  if (problem) return fail(problem);
  const board = lightsBoard({ ...size, cells: range(area).map((cell) => bitAt(grid, cell)) });
  // Crosses, plain or wrapped, need no matrix in their board text.
  const known = [board, lightsBoard(board, { wrap: true })].find(
    (each) => matrixOf(each) === matrix,
  );
  return ok(known ?? lightsBoard(board, { shapes: fromMatrix(matrix, area) }));
}

function matrixOf(board: LightsBoard): string {
  return toMatrix(board.cells.map((_, cell) => flips(board, cell)));
}

/** Flip's goal is fixed, so a board that must end all on is written as its negative. */
function writeId(board: LightsBoard): string | undefined {
  const { width, height, cells } = board;
  const area = cells.length;
  const { wrap, shapes, goal = LIT, ...others } = variantOf(board);
  const isFlip = goal === LIT && Object.keys(others).length === 0 && !cells.includes(MISSING);
  if (!isFlip || board.tiles || board.sideways || (area * area) / 4 > MAX_TEXT) return undefined;
  const id = `${width}x${height}:${matrixOf(board)},${toHex(area, wrongCells(board))}`;
  return id.length > MAX_TEXT ? undefined : id;
}

export const lightsDialect: Dialect<LightsBoard> = {
  path: "lights-out",
  isBoardText: (rows, { lit, states }) => !lit && !states && /^[01_/]+$/.test(rows),
  fromText: withStates,
  fromObject(object: LightsObject) {
    checkLights(object);
    return fromObject(object);
  },
  symbolsOf: (board) => [...alphabetOf(board.states)],
  read,
  isBinary,
  allowsEmpty: true,
  hasStart: false,
  setting:
    /\b(wrap|torus|states|goal|target|allOn|litOnly|locked|switches|shapes)["']?\s?[:=](?!\s?(false|no)\b)|(^|[\s(,])["']?[0.-]["']?\s?(=|is|means)\s?(on|lit)\b|\b(on|lit)\s?=\s?[0.-](\s|,|$)/i,
  tatham: {
    name: "Flip",
    read: readId,
    write: writeId,
    // Each cell is a box of 3 by 3 with a mark in its middle, and more marks for what it flips.
    picture: /^(\+---)+\+\r?\n(\| {3})+\|\r?\n(\|[ #.][#.][ #.])+\|\r?\n(\|[ #.]{3})+\|\r?\n\+/m,
  },
};
