// Lamps and presses as text, in color where the terminal has it. Nothing rests on the color alone.

import { paint } from "../../../cli/output/paint.ts";
import { describeCell, drawCells, drawnPlace } from "../../../cli/output/tiling.ts";
import { listNumber } from "../../../cli/output/words.ts";
import { countsOf } from "../../../core/counts.ts";
import { place } from "../../../core/grid.ts";
import { repeatsOf } from "../../../core/repeats.ts";
import type { Layout } from "../../../core/tiling.ts";
import { controlOf, isLamp, isLocked, type LightsBoard, switchesOf } from "../rules.ts";

/** Codes of the 256-color terminal, by state. */
const COLORS = [238, 220, 210, 117, 114, 183, 255, 80, 218];

/** With row and column numbers. Each square is three characters wide. */
export const drawGrid = (layout: Layout, squares: readonly string[]): string =>
  drawCells(layout, squares, { width: 3, isNumbered: true });

/** With brackets around the `marked` squares, and parentheses around other locked ones. */
export function drawLamps(board: LightsBoard, marked: readonly number[] = []): string {
  const isMarked = new Set(marked);
  const squares = board.cells.map((state, cell) => {
    if (!isLamp(board, cell)) return "   ";
    const sign = board.states > 2 ? state.toString(36) : ".#"[state];
    const [open, close] = isMarked.has(cell) ? "[]" : isLocked(board, cell) ? "()" : "  ";
    return paint(`${open}${sign}${close}`, COLORS[state % COLORS.length]!);
  });
  return drawGrid(board, squares);
}

export function drawByRow(board: LightsBoard, moves: readonly number[]): string {
  const presses = [...countsOf(moves)]
    .map(([cell, times]) => [...drawnPlace(board, cell), times] as const)
    .sort(([a], [b]) => a - b);
  return [...new Set(presses.map(([row]) => row))]
    .map((row) => {
      const columns = presses
        .filter(([at]) => at === row)
        .map(([, column, times]) => (times > 1 ? `${column} (${times} times)` : column));
      return `Row ${row}: column${columns.length > 1 ? "s" : ""} ${columns.join(", ")}`;
    })
    .join("\n");
}

/** A line for each run of one throw. */
export function drawThrows(board: LightsBoard, moves: readonly number[]): string {
  return repeatsOf(moves)
    .map(({ move, times }) => {
      const { control, way } = controlOf(board, move);
      return `Switch ${control + 1}${way < 0 ? " back" : ""}${times > 1 ? `, ${times} times` : ""}`;
    })
    .join("\n");
}

export const placeLine = (board: LightsBoard, cell: number): string =>
  describeCell(board, cell).replace("row", "Row");

export function drawInOrder(board: LightsBoard, moves: readonly number[]): string {
  return moves
    .map((cell, index) => `${listNumber(index, moves)} ${placeLine(board, cell)}`)
    .join("\n");
}

/** A move as `--json` gives it. */
export function moveName(board: LightsBoard, move: number) {
  const { control, way } = controlOf(board, move);
  return switchesOf(board) ? way * (control + 1) : place(board, move);
}
