import { type Grid, place, range } from "../../core/grid.ts";
import { findRegions, type Regions, regionAt } from "../../core/regions.ts";
import type { Rules } from "../../core/rules.ts";
import { layoutOf, neighborsOf } from "../../core/tiling.ts";
import type { WallProblem } from "./words/en/reading.ts";

/** Each cell holds a color's ID or `WALL`, and a move is a color's ID. */
export interface FloodBoard extends Grid {
  readonly game: "flood";
  /** The cell that the flood grows from. */
  readonly start: number;
  /** IDs below this can be picked, also once no tile has them. */
  readonly colors: number;
}

export const MAX_COLORS = 36;
/** A cell that has no color, is never flooded, and joins nothing. */
export const WALL = 36;

/** The colors that have a tile, in order. IDs may have gaps. */
export function colorsOf({ cells }: Grid): number[] {
  return [...new Set(cells)].filter((color) => color !== WALL).sort((a, b) => a - b);
}

export function floodBoard(grid: Grid, start = 0): FloodBoard {
  const { cells } = grid;
  const colors = Math.max(0, ...cells.filter((cell) => cell !== WALL)) + 1;
  return { game: "flood", ...layoutOf(grid), cells, start, colors };
}

export const regionsOf = (board: FloodBoard): Regions => findRegions(board, board.start, WALL);

/** Why the walls leave no game, if they do. All other code takes it that they leave one. */
export function wallProblem(board: FloodBoard): WallProblem | undefined {
  // A single column of triangles falls apart with no walls at all.
  if (!board.cells.includes(WALL) && board.tiles !== "triangles") return undefined;
  const at = (cell: number) => place(board, cell);
  if (board.cells[board.start] === WALL) return { code: "start-on-wall", place: at(board.start) };
  const cells = board.cells.map((cell) => (cell === WALL ? WALL : 0));
  const cutOff = play({ ...board, cells }, WALL).cells.indexOf(0);
  if (cutOff < 0) return undefined;
  const isColumn = board.tiles === "triangles" && board.width === 1;
  return { code: isColumn ? "falls-apart" : "walled-off", place: at(cutOff) };
}

const region = (board: FloodBoard): number[] => regionAt(board, board.start);

function play(board: FloodBoard, color: number): FloodBoard {
  const cells = [...board.cells];
  for (const cell of region(board)) cells[cell] = color;
  return { ...board, cells };
}

/** The tiles that a color would take in: the regions of that color beside the flooded one. */
function affected(board: FloodBoard, color: number): number[] {
  const { cells, start } = board;
  const neighbors = neighborsOf(board);
  const isFound = new Uint8Array(cells.length);
  const taken: number[] = [];
  for (const member of regionAt(board, start, isFound)) {
    for (const cell of neighbors[member]!) {
      if (!isFound[cell] && cells[cell] === color) taken.push(...regionAt(board, cell, isFound));
    }
  }
  return taken;
}

export const flood: Rules<FloodBoard> = {
  legalMoves: (board) => range(board.colors).filter((color) => color !== board.cells[board.start]),
  play,
  isSolved: ({ cells, start }) => cells.every((cell) => cell === cells[start] || cell === WALL),
  affected,
  settled: region,
};
