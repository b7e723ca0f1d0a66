import type { Game } from "../../core/game.ts";
import { type Grid, neighbors, range } from "../../core/grid.ts";

/** Each cell holds a color's ID, and a move is a color's ID. */
export interface FloodBoard extends Grid {
  readonly game: "flood";
  /** The cell that the flood grows from. */
  readonly start: number;
  /** IDs below this can be picked, also once no tile has them. */
  readonly colors: number;
}

export const MAX_COLORS = 36;

export function floodBoard({ width, height, cells }: Grid, start = 0): FloodBoard {
  return { game: "flood", width, height, cells, start, colors: Math.max(...cells) + 1 };
}

/** The flooded region, nearest to the start first. */
function region(board: FloodBoard): number[] {
  const color = board.cells[board.start];
  const found = new Set([board.start]);
  for (const cell of found) {
    for (const next of neighbors(board, cell)) {
      if (board.cells[next] === color) found.add(next);
    }
  }
  return [...found];
}

function play(board: FloodBoard, color: number): FloodBoard {
  const cells = [...board.cells];
  for (const cell of region(board)) cells[cell] = color;
  return { ...board, cells };
}

export const flood: Game<FloodBoard> = {
  legalMoves: (board) => range(board.colors).filter((color) => color !== board.cells[board.start]),
  play,
  isSolved: ({ cells }) => cells.every((color) => color === cells[0]),
  affected(board, color) {
    const before = new Set(region(board));
    return region(play(board, color)).filter((cell) => !before.has(cell));
  },
  settled: region,
};
