import { drawingOf } from "../../../core/shapes.ts";
import { type Layout, perLayout } from "../../../core/tiling.ts";
import { inset } from "../../../ui/boards/outline.ts";
import { setVariables, svg } from "../../../ui/dom.ts";
import { isLamp, type LightsBoard, stepsOf } from "../rules.ts";
import "./miniature.css";

/** How a cell is drawn, if at all. A number is that state of a lamp. */
type Ink = undefined | "reached" | "back" | "pressed" | number;

/** Each tile's core, which a thick stroke fills out and rounds. A ring is drawn as beads. */
const coresOf = perLayout((layout) =>
  drawingOf(layout).shapes.map(({ center, corners }) =>
    layout.tiles === "ring"
      ? `M${center}m-.2 0a.2 .2 0 0 0 .4 0a.2 .2 0 0 0-.4 0z`
      : `M${inset(corners, 0.3)
          .flat()
          .map((value) => value.toFixed(2))}z`,
  ),
);

/** A board for the eye alone. One path for each ink keeps a large one light. */
export function miniature(layout: Layout, inkOf: (cell: number) => Ink): SVGElement {
  const { width, height, shapes } = drawingOf(layout);
  const paths = new Map<Ink, string>();
  for (const [cell, core] of coresOf(layout).entries()) {
    const ink = inkOf(cell);
    const path = ink === "back" ? `M${shapes[cell]!.center}m-.3-.3h.6l-.3 .6z` : core;
    if (ink !== undefined) paths.set(ink, (paths.get(ink) ?? "") + path);
  }
  const frame = { class: "miniature", viewBox: `0 0 ${width} ${height}`, "aria-hidden": true };
  const inked = [...paths].map(([ink, d]) => {
    const path = svg("path", { "data-ink": ink, d });
    if (typeof ink === "number") setVariables(path, { step: ink });
    return path;
  });
  return svg("svg", frame, ...inked);
}

/** A miniature in which some lamps stand out. */
export function pickOut(board: LightsBoard, lamps: readonly number[]): SVGElement {
  const picked = new Set(lamps);
  const inkOf = (cell: number) => (picked.has(cell) ? "reached" : 0);
  return miniature(board, (cell) => (isLamp(board, cell) ? inkOf(cell) : undefined));
}

/** A miniature of a throw: the lamps that it steps stand out, and point down if it steps them back. */
export function stepsMiniature(board: LightsBoard, move: number): SVGElement {
  const steps = stepsOf(board, move);
  const inkOf = (count = 0) => (count < 0 ? "back" : count > 0 ? "reached" : 0);
  return miniature(board, (cell) => (isLamp(board, cell) ? inkOf(steps.get(cell)) : undefined));
}
