import { drawingOf } from "../../../core/shapes.ts";
import { GAP, type QuiltBoard } from "../rules.ts";

/** How far right to move a board, as a share of its width, so that gaps leave both sides alike. */
export function shiftToCenter(board: QuiltBoard): number {
  const { width, shapes } = drawingOf(board);
  const xs = shapes.filter((_, cell) => board.cells[cell] !== GAP).map(({ center }) => center[0]);
  return (width - Math.min(...xs) - Math.max(...xs)) / 2 / width;
}
