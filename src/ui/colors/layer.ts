// A drawing that lies over a board.
import { drawingOf } from "../../core/shapes.ts";
import type { Layout } from "../../core/tiling.ts";
import { TILE } from "../boards/outline.ts";
import { fill, svg } from "../dom.ts";

export function layer(layout: Layout, kind: string, ...parts: SVGElement[]): SVGElement {
  const { width, height } = drawingOf(layout);
  const viewBox = `0 0 ${width * TILE} ${height * TILE}`;
  return svg("svg", { class: `layer ${kind}`, viewBox, "aria-hidden": true }, ...parts);
}

export function centerOf(layout: Layout, cell: number): { x: number; y: number } {
  const [x, y] = drawingOf(layout).shapes[cell]!.center;
  return { x: x * TILE, y: y * TILE };
}

const RING_RADIUS = 36;

/** Rings round the tiles that a reason is about. A light edge sets each off from any color. */
export function drawRings(layout: Layout) {
  const element = layer(layout, "rings");
  function ring(cell: number): SVGElement {
    const { x, y } = centerOf(layout, cell);
    const circle = { cx: x, cy: y, r: RING_RADIUS };
    return svg("g", { "data-ringed": cell }, svg("circle", circle), svg("circle", circle));
  }
  return { element, show: (cells: readonly number[] = []) => fill(element, ...cells.map(ring)) };
}
