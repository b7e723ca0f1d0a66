import { drawingOf } from "../../core/shapes.ts";
import type { Layout } from "../../core/tiling.ts";

/** How far right to move a board's tiles, as a share of its width, so that gaps leave both sides alike. */
export function shiftToCenter(layout: Layout, isThere: (cell: number) => boolean): number {
  const { width, shapes } = drawingOf(layout);
  const xs = shapes.filter((_, cell) => isThere(cell)).map(({ center }) => center[0]);
  return (width - Math.min(...xs) - Math.max(...xs)) / 2 / width;
}
