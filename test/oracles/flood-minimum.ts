// The minimum of a small Flood It position, by trying every coloring. It shares no code with src.
import { touching } from "./touching.ts";

const WALL = 36;

export function floodMinimum(position): number {
  const { cells, start } = position;
  const beside = touching(position);
  function fill(board: number[], cell: number, from: number, to: number): number[] {
    if (board[cell] !== from) return board;
    board[cell] = to;
    for (const next of beside[cell]) fill(board, next, from, to);
    return board;
  }

  const found = new Map([[cells.join(), { board: cells, depth: 0 }]]);
  for (const { board, depth } of found.values()) {
    const colors = new Set(board);
    colors.delete(WALL);
    if (colors.size === 1) return depth;
    colors.delete(board[start]!);
    for (const color of colors) {
      const next = fill([...board], start, board[start]!, color);
      if (!found.has(next.join())) found.set(next.join(), { board: next, depth: depth + 1 });
    }
  }
  throw new Error("Every board can be flooded.");
}
