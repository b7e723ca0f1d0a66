import t from "#text/play";
import { h, set, setVariables } from "../dom.ts";

/** The same in every language, so that players can compare routes. */
const LETTERS = "BCGTVLPNRS";

export function letterOf(color: number): string {
  return LETTERS[color] ?? color.toString(36);
}

export function nameOf(color: number): string {
  return t.colors[color] ?? letterOf(color);
}

/** Colors past the ten named ones get their hue from their ID. */
export function tint(element: HTMLElement | SVGElement, color: number): void {
  set(element, { "data-hue": color });
  if (color >= LETTERS.length) setVariables(element, { id: color });
}

/** A lettered square for one move in a list of moves. */
export function chip(color: number, symbol?: string): HTMLElement {
  const attributes = { class: "chip", role: "img", "aria-label": symbol ?? nameOf(color) };
  const element = h("span", attributes, symbol ?? letterOf(color));
  tint(element, color);
  return element;
}
