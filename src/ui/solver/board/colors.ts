// The colors of a board that was typed or pictured: their IDs, names, chips and brushes.

import t from "#text/solver";
import { type Grid, range } from "../../../core/grid.ts";
import type { Board } from "../../../puzzles/board.ts";
import { asReading } from "../../../puzzles/readers.ts";
import { MAX_SYMBOL } from "../../../reading/text/spell.ts";
import { chip, letterOf, NAMED_COLORS, nameOf } from "../../colors/colors.ts";
import { set } from "../../dom.ts";
import type { Brush } from "../kit.ts";
import type { Draft } from "../state.ts";
import { colorNames } from "./tints.ts";

/** How many IDs board text has. The next number is a wall or a gap. */
const IDS = 36;

/** What people call each of our ten colors, or the nearest thing to it. */
const LOOKALIKES = [
  "b blue 🟦 🔵",
  "r red coral 🟥 🔴",
  "y yellow gold 🟨 🟡",
  "t c teal cyan",
  "p v purple violet 🟪 🟣",
  "g green lime 🟩 🟢",
  "pink magenta",
  "navy black ⬛ ⚫",
  "o orange brown rust 🟧 🟠 🟫 🟤",
  "w white gray grey silver ⬜ ⚪",
].map((names) => names.split(" "));

const lookalike = (symbol: string): number =>
  LOOKALIKES.findIndex((names) => names.includes(symbol.toLowerCase()));

/**
 * Renumbers a pasted board so that "red" is not drawn in blue. Board text keeps its own IDs. `ids`
 * has the new ID for each old one, and all are below `limit`.
 */
export function inLikelyColors({ cells }: Grid, symbols: readonly string[], limit = IDS) {
  const isBoardText = symbols.every((symbol, id) => symbol === id.toString(IDS));
  const wishes = isBoardText ? range(symbols.length) : symbols.map(lookalike);
  const spare = range(IDS).filter((id) => !wishes.includes(id));
  const ids = wishes.map((wish, index) =>
    wish >= 0 && wish < limit && wishes.indexOf(wish) === index ? wish : spare.shift()!,
  );
  return {
    ids,
    cells: cells.map((cell) => ids[cell] ?? IDS),
    symbols: range(Math.max(...ids) + 1).map((id) => symbols[ids.indexOf(id)] ?? ""),
  };
}

/** Keeps the symbols of a link only if they give each of these colors a short name of its own. */
export function linkedDraft<B extends Board>(
  board: B,
  ids: readonly number[],
  symbols: readonly string[] = [],
): Draft<B> {
  const named = symbols.filter((symbol) => symbol && symbol.length <= MAX_SYMBOL);
  const namesAll = ids.every((id) => named.includes(symbols[id]!));
  if (namesAll && symbols.length <= IDS && new Set(named).size === named.length)
    return { board, symbols };
  const hasOurNames = ids.every((id) => id < NAMED_COLORS);
  return hasOurNames ? { board } : { board, symbols: asReading(board).symbols };
}

type Labels = Pick<Draft, "colors" | "symbols">;

/** A picture's colors go by number on the tiles, and by name elsewhere. */
const glyphOf = ({ colors, symbols }: Labels, id: number) => (colors ? `${id + 1}` : symbols?.[id]);

export function namesOf({ colors, symbols }: Labels): (id: number) => string {
  const names = colors ? colorNames(colors, 1) : symbols;
  return (id) => names?.[id] ?? (colors ? t.addedColor(id + 1) : nameOf(id));
}

export function chipOf(draft: Labels, id: number, name = namesOf(draft)(id)): HTMLElement {
  const element = chip(id, glyphOf(draft, id));
  set(element, { "aria-label": name });
  return element;
}

/** Gives what paints a cell with a value. */
type Painting<B> = (value: number) => (board: B, cell: number) => B;

export function colorBrushes<B extends Board>(
  draft: Labels,
  ids: readonly number[],
  painting: Painting<B>,
): Brush<B>[] {
  const nameOf = namesOf(draft);
  return ids.map((id) => ({
    name: nameOf(id),
    look: () => chipOf(draft, id),
    stroke: () => painting(id),
  }));
}

export const colorAfter = (ids: readonly number[], id: number): number =>
  ids[(ids.indexOf(id) + 1) % ids.length]!;

/** As much of a color's symbol as fits on a tile. */
export const shortGlyphOf = (draft: Labels, id: number): string =>
  [...(glyphOf(draft, id) ?? "")].slice(0, 2).join("") || letterOf(id);
