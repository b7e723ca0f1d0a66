import t from "#text/colors";
import { h, set, setVariables } from "../dom.ts";
import "./colors.css";

/** The same in every language, so that players can compare routes. */
const LETTERS = "BCGTVLPNRS";

/** Strokes around the middle of a tile, so that no color rests on hue alone. */
const SHAPES = [
  "m-9 0a9 9 0 0 0 18 0a9 9 0 0 0-18 0",
  "m0-10 10 18h-20z",
  "m-11 0h22",
  "m-11 0h22m-11-11v22",
  "m0-11 11 11-11 11-11-11z",
  "m-8-8h16v16h-16z",
  "m-8 8 16-16",
  "m-10-6h20m-20 12h20",
  "m-10-5 10 11 10-11",
  "m-8-8 16 16m0-16-16 16",
];

/** How many colors have a name, a letter and a shape. */
export const NAMED_COLORS = LETTERS.length;

export const shapeOf = (color: number): string | undefined => SHAPES[color];

export function letterOf(color: number): string {
  return LETTERS[color] ?? color.toString(36);
}

export function nameOf(color: number): string {
  return t.colors[color] ?? letterOf(color);
}

/** Colors past the ten named ones get their hue from their ID. */
export function tint(element: HTMLElement | SVGElement, color: number): void {
  set(element, { "data-hue": color });
  if (color >= NAMED_COLORS) setVariables(element, { id: color });
}

/** A lettered square for one move in a list of moves. */
export function chip(color: number, symbol?: string): HTMLElement {
  const attributes = { class: "chip", role: "img", "aria-label": symbol ?? nameOf(color) };
  const element = h("span", attributes, symbol ?? letterOf(color));
  tint(element, color);
  return element;
}
