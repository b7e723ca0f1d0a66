// Moves pointed out on the board: a line around the region, and a spot in the color that it takes.
import type { Grid } from "../../../core/grid.ts";
import { drawingOf } from "../../../core/shapes.ts";
import type { Layout } from "../../../core/tiling.ts";
import type { Marks } from "../../../ui/boards/view.ts";
import { tint } from "../../../ui/colors/colors.ts";
import { svg } from "../../../ui/dom.ts";
import { mapRegions, type RegionMap } from "../regions.ts";
import { cellOfMove, colorOfMove } from "../rules.ts";
import { cut, scaled } from "./paper.ts";

/** Two lines, one dark and one light, so that it shows on any color. */
export const border = (layout: Layout, cells: readonly number[], kind: string): SVGElement => {
  const d = cut(layout, cells);
  return svg("g", { class: `border ${kind}` }, svg("path", { d }), svg("path", { d }));
};

/** The move that some marks are about. The later moves of a line would mislead. */
export const markedMove = ({ hinted, chosen }: Marks): number | undefined =>
  hinted?.[0] ?? chosen?.[0];

export function drawMarks(
  layout: Layout,
  { at }: RegionMap,
  marks: Marks,
  letterOf: (color: number) => string,
): SVGElement[] {
  const around = (move: number, kind: string) =>
    border(layout, at[cellOfMove(move)]?.cells ?? [], kind);
  const move = markedMove(marks);
  if (move === undefined) return (marks.nudged ?? []).map((nudged) => around(nudged, "dotted"));
  return [around(move, "solid"), drawSpot(layout, move, letterOf)];
}

/** The pattern that a board began with, pressed into the one color that it has come to. */
export function drawSeams(start: Grid, color: number): SVGElement {
  const d = mapRegions(start)
    .all.map(({ cells }) => cut(start, cells))
    .join("");
  const seams = svg("path", { class: "seams", d });
  tint(seams, color);
  return seams;
}

export function drawSpot(
  layout: Layout,
  move: number,
  letterOf: (color: number) => string,
): SVGElement {
  const { center } = drawingOf(layout).shapes[cellOfMove(move)]!;
  const spot = svg(
    "g",
    { class: "spot", transform: `translate(${scaled(center)})` },
    svg("circle", {}),
    svg("circle", {}),
    svg("text", {}, letterOf(colorOfMove(move))),
  );
  tint(spot, colorOfMove(move));
  return spot;
}
