// How people write Lights Out boards. It matters which symbol is lit.

import { alphabetOf } from "../../../core/board-text.ts";
import { checkType, checkWhole } from "../../../core/check.ts";
import { countsOf } from "../../../core/counts.ts";
import { place } from "../../../core/grid.ts";
import { fail, ok, type Result } from "../../../core/result.ts";
import type { Dialect, ParseOptions, Reading, TypedGrid } from "../../../reading/dialect.ts";
import type { Read } from "../../../reading/problems.ts";
import { respell } from "../../../reading/text/lines.ts";
import { MAX_SYMBOL, refuseCell, spell } from "../../../reading/text/spell.ts";
import { distinct, fold, isWord } from "../../../reading/text/symbols.ts";
import { checkLights } from "../check.ts";
import { CAMPAIGN } from "../levels.ts";
import { fromObject, type LightsObject } from "../object.ts";
import { lightsPuzzle } from "../puzzle.ts";
import type { LightsBoard } from "../rules.ts";
import { fromText, MAX_STATES, toText } from "../text.ts";
import type { LightsMessage } from "../words/en/reading.ts";
import { flip } from "./flip.ts";

/** The symbol for off, then for lit, then for a hole if there is one. */
type Symbols = Result<string[], LightsMessage>;

const LIT = /^(1|\*|on|true|yes|lit|[💡🟥🟧🟨🟩🟦🟪🔴🟠🟡🟢🔵🟣])$/iu;
const OFF = /^([0.·-]|off|false|no|unlit|)$/i;
/** Blank beside a colored symbol; but which of black and white is lit swaps with the theme. */
const COLORLESS = /^[⬛⬜⚫⚪◼◻_]$/u;
/** The leavings of a separator, and several cells run together. */
const NEVER_LAMP = /^[[\],;|/"?]$|^(?!-\d$)[^\p{L}]*[\d.#*-]{2}|\p{ExtPict}{2}/u;
const SETTING =
  /\b(wrap|torus|states|goal|target|allOn|litOnly|locked|switches|shapes)["']?\s?[:=](?!\s?(false|no)\b)|(^|[\s(,])["']?[0.-]["']?\s?(=|is|means)\s?(on|lit)\b|\b(on|lit)\s?=\s?[0.-](\s|,|$)/i;
/** How many symbols a refusal lists. */
const MAX_LISTED = 12;

const isBlank = (symbol: string) => OFF.test(symbol) || COLORLESS.test(symbol);

export const dialect = ({ lit, states }: ParseOptions): Dialect<LightsBoard> => ({
  puzzle: lightsPuzzle,
  name: "Lights Out",
  path: "lights-out",
  levels: CAMPAIGN,
  tatham: flip,
  isBoardText: (rows) => !lit && !states && /^[01_/]+$/.test(rows),
  symbolsOf: (board) => [...alphabetOf(board.states)],
  fromText: (text) => withStates(text, states),
  fromObject(object: LightsObject) {
    checkLights(object);
    return fromObject(object);
  },
  fromGrid: (grid, all) => fromGrid(grid, all, { lit, states }),
  withOptions: (board) => (states ? withStates(toText(board), states) : ok(board)),
  parseOptions: {
    lit: (value) => checkType("lit", value, "string"),
    states: (value) => checkWhole("states", value as number, 2, MAX_STATES),
  },
  maxSymbols: states ?? 2,
  allowsEmpty: (mark) => !mark || !isBlank(mark),
  setting: SETTING,
});

function withStates(text: string, states: number | undefined): Read<LightsBoard> {
  const isSaid = states === undefined || text.split(";").includes(`states=${states}`);
  return fromText(isSaid ? text : `${text};states=${states}`);
}

function fromGrid(
  grid: TypedGrid,
  all: readonly string[],
  { lit, states = 2 }: ParseOptions,
): Read<Reading<LightsBoard>> {
  const found = distinct(grid.cells);
  const alphabet = alphabetOf(states);
  // Beside two symbols an empty cell is a gap, and any other is told of as a third symbol.
  const isNoLamp = (symbol: string) =>
    symbol.length > MAX_SYMBOL ||
    /^\[./.test(symbol) ||
    (found.length > 2 ? !symbol : NEVER_LAMP.test(symbol));
  const isNoState = (symbol: string) => symbol.length !== 1 || !alphabet.includes(symbol);
  const stray = found.find(states > 2 ? isNoState : isNoLamp);
  if (stray !== undefined) return refuseCell(grid, grid.cells.indexOf(stray));

  const symbols = states > 2 ? ok([...alphabet]) : symbolsIn(grid, found, lit, all);
  if (!symbols.ok) return symbols;
  const board = withStates(spell(grid, symbols.value, alphabet), states);
  const [off, on = ""] = symbols.value;
  const notes: LightsMessage[] = LIT.test(on) || lit ? [] : [{ code: "read-as-lit", symbol: on }];
  if (!off) notes.push({ code: "empty-is-off" });
  return board.ok ? ok({ board: board.value, symbols: symbols.value, notes }) : board;
}

function symbolsIn(
  grid: TypedGrid,
  found: string[],
  lit: string | undefined,
  all: readonly string[],
): Symbols {
  const hasHoles =
    found.length === 3 && found.includes("_") && (lit || found.toSorted().join("") === "01_");
  const lamps = found.filter((symbol) => !hasHoles || symbol !== "_");
  if (lamps.length > 2) return extraSymbols(grid, found);
  // With no other symbol, `x` and `X` are the two states, or another board shows the second.
  const spellings = lamps.length === 1 && !isWord(lamps[0]!) ? [...new Set(grid.cells)] : lamps;
  const isShared = spellings.length === 1 && all.length === 2 && all.includes(spellings[0]!);
  const pair = offThenLit(isShared ? all : spellings, lit);
  return pair.ok && hasHoles ? ok([...pair.value, "_"]) : pair;
}

function extraSymbols(grid: TypedGrid, found: string[]): Symbols {
  const counts = countsOf(grid.cells.map(fold));
  const [rarest = ""] = found.toSorted((a, b) => counts.get(fold(a))! - counts.get(fold(b))!);
  const cell = grid.cells.indexOf(rarest);
  const states = Math.max(
    ...found.map((symbol) => (/^\d$/.test(symbol) ? +symbol + 1 : symbol === "_" ? 0 : Infinity)),
  );
  return fail({
    code: "extra-symbols",
    symbols: found.slice(0, MAX_LISTED),
    rarest,
    place: place(grid, cell),
    ...(states <= MAX_STATES && { states }),
    ...grid.at(cell),
  });
}

function offThenLit(found: readonly string[], told: string | undefined): Symbols {
  const [one = "", other] = found;
  const lit = told && respell(told);
  const named =
    found.find((symbol) => symbol === lit) ??
    found.find((symbol) => lit && fold(symbol) === fold(lit));
  if (other === undefined) {
    if (lit ? named === undefined : OFF.test(one)) return ok([one, lit ?? "1"]);
    if (lit || LIT.test(one) || one === "x") return ok([one === "0" ? "1" : "0", one]);
    return fail({ code: "unclear-symbol", symbol: one });
  }
  const symbols = [one, other].sort().reverse() as [string, string];
  if (named) return ok([named === one ? other : one, named]);
  if (lit) return fail({ code: "lit-absent", lit: lit.slice(0, MAX_SYMBOL), symbols });
  const [off, on] = isBlank(one) ? [one, other] : [other, one];
  // In board text `_` is a missing square, so beside a 1 it could be that or off.
  const isClear = isBlank(off) && !isBlank(on) && !/^(_1|0[oO])$/.test(off + on);
  return isClear ? ok([off, on]) : fail({ code: "unclear-pair", symbols });
}
