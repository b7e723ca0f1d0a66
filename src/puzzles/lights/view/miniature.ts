import { drawingOf } from "../../../core/shapes.ts";
import { type Layout, perLayout } from "../../../core/tiling.ts";
import { inset } from "../../../ui/boards/outline.ts";
import { svg } from "../../../ui/dom.ts";
import { isLamp, type LightsBoard } from "../rules.ts";
import "./miniature.css";

/** How a cell is drawn, if at all. A number is that state of a lamp. */
type Ink = undefined | "reached" | "pressed" | number;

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
  const paths = new Map<Ink, string>();
  for (const [cell, core] of coresOf(layout).entries()) {
    const ink = inkOf(cell);
    if (ink !== undefined) paths.set(ink, (paths.get(ink) ?? "") + core);
  }
  const { width, height } = drawingOf(layout);
  const frame = { class: "miniature", viewBox: `0 0 ${width} ${height}`, "aria-hidden": true };
  return svg("svg", frame, ...[...paths].map(([ink, d]) => svg("path", { "data-ink": ink, d })));
}

/** A miniature in which some lamps stand out. */
export function pickOut(board: LightsBoard, lamps: readonly number[]): SVGElement {
  const picked = new Set(lamps);
  const inkOf = (cell: number) => (picked.has(cell) ? "reached" : 0);
  return miniature(board, (cell) => (isLamp(board, cell) ? inkOf(cell) : undefined));
}
