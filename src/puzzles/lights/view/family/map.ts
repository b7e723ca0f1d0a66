import type { Size } from "../../../../core/grid.ts";
import { svg } from "../../../../ui/dom.ts";
import "./map.css";

/** How a cell is drawn: not at all, or in a class of `map.css`. A digit is that state of a lamp. */
export type Ink = undefined | "reached" | "pressed" | number;

/** A board in miniature, for the eye alone. One path for each ink keeps a large one light. */
export function createMap({ width, height }: Size, inkOf: (cell: number) => Ink): SVGElement {
  const paths = new Map<Ink, string>();
  for (let cell = 0; cell < width * height; cell++) {
    const ink = inkOf(cell);
    const square = `M${(cell % width) + 0.3} ${Math.floor(cell / width) + 0.3}h.4v.4h-.4z`;
    if (ink !== undefined) paths.set(ink, (paths.get(ink) ?? "") + square);
  }
  const frame = { class: "map", viewBox: `0 0 ${width} ${height}`, "aria-hidden": true };
  return svg("svg", frame, ...[...paths].map(([ink, d]) => svg("path", { "data-ink": ink, d })));
}
