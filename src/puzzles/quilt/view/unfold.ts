// The new color unfolds tile by tile. The board beneath has changed already, so this delays nothing.
import type { Grid } from "../../../core/grid.ts";
import { drawingOf, meanOf } from "../../../core/shapes.ts";
import { neighborsOf } from "../../../core/tiling.ts";
import { outline, TILE } from "../../../ui/boards/outline.ts";
import { tint } from "../../../ui/colors/colors.ts";
import { setVariables, svg } from "../../../ui/dom.ts";

const LONGEST_MS = 520;
const STEP_MS = 55;

/** The tiles that changed as `touched` did, in steps away from it, each with the tile before it. */
function stepsFrom(before: Grid, after: Grid, touched: number): Map<number, number>[] {
  const hasChangedAlike = (cell: number) =>
    [before, after].every(({ cells }) => cells[cell] === cells[touched]);
  const seen = new Set([touched]);
  const steps = [new Map([[touched, touched]])];
  for (const step of steps) {
    const next = new Map<number, number>();
    for (const from of step.keys()) {
      for (const cell of neighborsOf(after)[from]!) {
        if (!seen.has(cell) && hasChangedAlike(cell)) next.set(cell, from);
        seen.add(cell);
      }
    }
    if (next.size > 0) steps.push(next);
  }
  return steps;
}

/** For each step, a cover in the old color, and flaps in the new that swing open over it. */
export function unfold(before: Grid, after: Grid, touched: number): SVGElement[] {
  if (before.cells[touched] === after.cells[touched]) return [];
  const { shapes } = drawingOf(after);
  const steps = stepsFrom(before, after, touched);

  function flap([cell, from]: [number, number]): SVGElement {
    const [start, end] = [shapes[from]!.center, shapes[cell]!.center];
    const [x, y] = meanOf([start, end]);
    const turn = Math.atan2(end[1] - start[1], end[0] - start[0]);
    const element = svg("path", { class: "flap", d: outline(after, [cell], 0) });
    setVariables(element, { x: x * TILE, y: y * TILE, turn });
    return element;
  }

  return steps.map((step, index) => {
    const cover = svg("path", { class: "cover", d: outline(after, [...step.keys()], 0) });
    const group = svg("g", {}, cover, ...[...step].map(flap));
    tint(cover, before.cells[touched]!);
    tint(group, after.cells[touched]!);
    setVariables(group, { wait: index * Math.min(STEP_MS, LONGEST_MS / steps.length) });
    return group;
  });
}
