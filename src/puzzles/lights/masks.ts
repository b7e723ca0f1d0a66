// The geometry of a press.

import { range } from "../../core/grid.ts";
import { type Layout, neighborsOf, perLayout } from "../../core/tiling.ts";

/** The shapes that have names, as masks. A line has none, since it grows with the board. */
export const MASKS: Readonly<Record<string, string>> = {
  cross: "010.111.010",
  x: "101.010.101",
  square: "111.111.111",
  knight: "01010.10001.00100.10001.01010",
  around: "010.101.010",
  line: "",
};

const crossesOf = perLayout((layout) =>
  neighborsOf(layout).map((cells, cell) => cells.concat(cell)),
);

const around = (index: number, length: number) => ((index % length) + length) % length;

/**
 * The cells under a mask that is centered on `cell`. A small torus can have one under it twice.
 * On any tiling, the cross is the tile and its neighbors.
 */
export function maskCells(
  layout: Layout,
  cell: number,
  press = "cross",
  wrap = false,
): readonly number[] {
  const { width, height } = layout;
  if (press === "cross" && !wrap) return crossesOf(layout)[cell]!;
  const column = cell % width;
  const row = (cell - column) / width;
  if (press === "line") {
    const down = range(height).map((y) => y * width + column);
    return [...new Set([...down, ...range(width).map((x) => row * width + x)])];
  }
  const mask = (MASKS[press] ?? press).split(".");
  const found: number[] = [];
  for (const [down, line] of mask.entries()) {
    for (let across = 0; across < line.length; across++) {
      const y = row + down - (mask.length >> 1);
      const x = column + across - (line.length >> 1);
      const isInside = wrap || (y >= 0 && y < height && x >= 0 && x < width);
      if (isInside && line[across] === "1")
        found.push(around(y, height) * width + around(x, width));
    }
  }
  return found;
}
