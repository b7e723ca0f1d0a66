import type { Grid } from "../../core/grid.ts";
import { regionAt } from "../../core/regions.ts";
import type { Rules } from "../../core/rules.ts";
import { layoutOf } from "../../core/tiling.ts";

/** Each cell holds a color's ID or `GAP`. */
export interface QuiltBoard extends Grid {
  readonly game: "quilt";
  /** The IDs that can be picked, in order: the start's and the goal, also once no tile has them. */
  readonly colors: readonly number[];
  /** The color that the board must end in, if that matters. */
  readonly goal?: number | undefined;
}

/** A cell that has no color and joins nothing. */
export const GAP = 36;

/** Moves are stored in saves and links, so this must never change. */
const COLOR_IDS = 36;

/** The move that gives a color to the region of a cell. Any of the region's cells will do. */
export const moveOf = (cell: number, color: number): number => cell * COLOR_IDS + color;
export const cellOfMove = (move: number): number => Math.floor(move / COLOR_IDS);
export const colorOfMove = (move: number): number => move % COLOR_IDS;

export function quiltBoard(grid: Grid, goal?: number): QuiltBoard {
  const { cells } = grid;
  const ids = new Set(cells).add(goal ?? GAP);
  const colors = [...ids].filter((id) => id !== GAP).sort((a, b) => a - b);
  return { game: "quilt", ...layoutOf(grid), cells, colors, ...(goal !== undefined && { goal }) };
}

/** The cells of each region, in the order of their first cells. */
export function regionsOf(board: Grid): number[][] {
  const isFound = new Uint8Array(board.cells.length);
  return board.cells.flatMap((color, cell) =>
    color === GAP || isFound[cell] ? [] : [regionAt(board, cell, isFound)],
  );
}

/** Whether `legalMoves` has a move, without listing them. */
export function isLegal({ cells, colors }: QuiltBoard, move: number): boolean {
  const [current = GAP, color] = [cells[cellOfMove(move)], colorOfMove(move)];
  return current !== GAP && current !== color && colors.includes(color);
}

function legalMoves({ cells, colors }: QuiltBoard): number[] {
  const moves: number[] = [];
  for (const [cell, current] of cells.entries()) {
    if (current === GAP) continue;
    for (const color of colors) if (color !== current) moves.push(moveOf(cell, color));
  }
  return moves;
}

function play(board: QuiltBoard, move: number): QuiltBoard {
  const cells = [...board.cells];
  for (const cell of regionAt(board, cellOfMove(move))) cells[cell] = colorOfMove(move);
  return { ...board, cells };
}

function isSolved({ cells, goal }: QuiltBoard): boolean {
  const color = goal ?? cells.find((cell) => cell !== GAP);
  return cells.every((cell) => cell === color || cell === GAP);
}

/** The tiles of the goal, or else of the commonest color. */
function settled({ cells, colors, goal }: QuiltBoard): number[] {
  const tilesOf = (color: number) => [...cells.keys()].filter((cell) => cells[cell] === color);
  return (goal === undefined ? colors : [goal])
    .map(tilesOf)
    .reduce((most, tiles) => (tiles.length > most.length ? tiles : most), []);
}

export const quilt: Rules<QuiltBoard> = {
  legalMoves,
  play,
  isSolved,
  affected: (board, move) => regionAt(board, cellOfMove(move)),
  settled,
};
