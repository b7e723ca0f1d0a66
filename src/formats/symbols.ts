// Gives each symbol of a typed board its ID.
import { place, rows } from "../core/grid.ts";
import { fail, ok, type Result } from "../core/result.ts";
import type { Board } from "../games/board.ts";
import { floodBoard, MAX_COLORS } from "../games/flood/rules.ts";
import { lightsBoard } from "../games/lights-out/rules.ts";
import type { Layout } from "./layout.ts";
import type { Note, Problem } from "./problems.ts";
import type { Cell } from "./split.ts";
import { fold, isBlank, isLit, isOff, kindOf } from "./vocabulary.ts";

export interface Reading<B extends Board = Board> {
  readonly board: B;
  /** The input's own symbol for each ID. Show these only as text. */
  readonly symbols: readonly string[];
  readonly note?: Note;
}

const MAX_SYMBOL = 40;
const NAME = /^[#\p{L}][\p{L}\p{M}\d _'-]*$|^[\da-f]{6}$/iu;

function refuse({ symbol, line, column }: Cell): Result<never, Problem> {
  if (!symbol) return fail({ code: "blank-cell", line, column });
  return fail({ code: "bad-cell", symbol: symbol.slice(0, MAX_SYMBOL), line, column });
}

/** The cells that hold each symbol, whatever their letter case, in order of appearance. */
function groupsOf(cells: readonly Cell[]): Cell[][] {
  const groups = new Map<string, Cell[]>();
  for (const cell of cells) {
    const key = fold(cell.symbol);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(cell);
  }
  return [...groups.values()];
}

function idsOf({ cells }: Layout, symbols: readonly string[]): number[] {
  const ids = new Map(symbols.map((symbol, id) => [fold(symbol), id]));
  return cells.map(({ symbol }) => ids.get(fold(symbol))!);
}

/** A stray separator or bracket, markup, or cells run together must not pass for a color. */
function isColor({ symbol }: Cell): boolean {
  const kind = kindOf(symbol);
  if (kind === "number") return symbol.length <= 2;
  if (kind === "word") return symbol.length <= MAX_SYMBOL && NAME.test(symbol);
  return !/^$|[[\]",;|/\ufffd]|\s|\p{ExtPict}{2}/u.test(symbol) && symbol.length <= MAX_SYMBOL;
}

export function mapColors(layout: Layout): Result<Reading, Problem> {
  const { cells } = layout;
  const names = cells.filter(({ symbol }) => kindOf(symbol) === "word");
  const numbers = cells.filter(({ symbol }) => kindOf(symbol) === "number");
  const stray = cells.find((cell) => !isColor(cell));
  if (stray) return refuse(stray);
  if (names[0] && numbers[0]) return refuse(names.length > numbers.length ? numbers[0] : names[0]);

  const [start, second] = cells.filter(({ isStart }) => isStart);
  if (second) return fail({ code: "two-starts", line: second.line, column: second.column });

  const groups = groupsOf(cells);
  if (groups.length > MAX_COLORS) {
    return fail({ code: "too-many-colors", found: groups.length, limit: MAX_COLORS });
  }
  const problem = checkCase(layout, groups);
  if (problem) return fail(problem);

  const symbols = groups.map((group) => group[0]!.symbol).sort(inOrder);
  const grid = { ...layout, cells: idsOf(layout, symbols) };
  return ok({ board: floodBoard(grid, start ? cells.indexOf(start) : 0), symbols });
}

/** Numbers by value and the rest by code, so that IDs do not depend on the locale. */
function inOrder(a: string, b: string): number {
  const key = (symbol: string) => (kindOf(symbol) === "number" ? symbol.padStart(2) : fold(symbol));
  return key(a) < key(b) ? -1 : 1;
}

/** `b` and `B` may be blue and brown, unless the case goes by the row or by its first letter. */
function checkCase(layout: Layout, groups: readonly Cell[][]): Problem | undefined {
  const isEven = (row: readonly Cell[]) => {
    const kinds = new Set(row.slice(1).map(({ symbol }) => kindOf(symbol)));
    return !kinds.has("upper") || !(kinds.has("lower") || kindOf(row[0]!.symbol) === "lower");
  };
  if (rows(layout, layout.cells).every(isEven)) return undefined;
  for (const [{ symbol }, ...others] of groups as [Cell, ...Cell[]][]) {
    const twin = others.find((other) => other.symbol !== symbol);
    if (!twin || kindOf(symbol) === "word") continue;
    const { line, column } = twin;
    return { code: "unclear-case", symbols: [symbol, twin.symbol], line, column };
  }
  return undefined;
}

export function mapLights(layout: Layout): Result<Reading, Problem> {
  const { cells } = layout;
  const stray = cells.find(
    ({ symbol, isStart }) => !symbol || isStart || symbol.length > MAX_SYMBOL,
  );
  if (stray) return refuse(stray.isStart ? { ...stray, symbol: `[${stray.symbol}]` } : stray);

  const groups = groupsOf(cells);
  const found = groups.map((group) => group[0]!.symbol);
  const hasMissing = found.toSorted().join("") === "01_";
  if (found.length > 2 && !hasMissing) {
    const rarest = groups.toSorted((a, b) => a.length - b.length)[0]![0]!;
    const { symbol, line, column } = rarest;
    const at = place(layout, cells.indexOf(rarest));
    const symbols = found.slice(0, MAX_COLORS);
    return fail({ code: "extra-symbols", symbols, rarest: symbol, place: at, line, column });
  }

  // With no other symbol, `x` and `X` are the two states.
  const spellings = [...new Set(cells.map(({ symbol }) => symbol))];
  const isTwins = found.length === 1 && kindOf(found[0]!) !== "word";
  const order = hasMissing ? ok(["0", "1", "_"]) : offThenLit(isTwins ? spellings : found);
  if (!order.ok) return order;
  const symbols = order.value;
  const board = lightsBoard({ ...layout, cells: idsOf(layout, symbols) });
  if (isLit(symbols[1]!)) return ok({ board, symbols });
  return ok({ board, symbols, note: { code: "read-as-lit", symbol: symbols[1]! } });
}

function offThenLit([one = "", other]: readonly string[]): Result<string[], Problem> {
  if (other === undefined) {
    if (isOff(one)) return ok([one, "1"]);
    if (isLit(one) || one === "x") return ok(["0", one]);
    return fail({ code: "unclear-symbol", symbol: one });
  }
  const [off, lit] = isBlank(one) ? [one, other] : [other, one];
  // In board text `_` is a missing square, so beside a 1 it could be that or off.
  const isClear = isBlank(off) && !isBlank(lit) && off + lit !== "_1";
  const symbols = [one, other].sort().reverse() as [string, string];
  return isClear ? ok([off, lit]) : fail({ code: "unclear-pair", symbols });
}
