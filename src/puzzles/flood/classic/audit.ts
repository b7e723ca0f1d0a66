import { type FloodBoard, flood } from "../rules.ts";

export interface Audit {
  /** How many different boards can be reached, the start and the solved ones included. */
  readonly states: number;
  /** The fewest moves that solve the board. */
  readonly depth: number;
  /** Every solution of that length, in dictionary order. */
  readonly routes: readonly (readonly number[])[];
}

/**
 * Walks every reachable coloring breadth first, by the rules alone and with no solver. The work
 * grows exponentially, so this is for small boards.
 */
export function audit(start: FloodBoard): Audit {
  const depths = new Map([[start.cells.join(), 0]]);
  const queue = [start];
  let depth = Infinity;
  for (const board of queue) {
    const reached = depths.get(board.cells.join())!;
    if (flood.isSolved(board)) depth = Math.min(depth, reached);
    for (const color of flood.legalMoves(board)) {
      const next = flood.play(board, color);
      if (depths.has(next.cells.join())) continue;
      depths.set(next.cells.join(), reached + 1);
      queue.push(next);
    }
  }

  // A shortest route meets each of its boards as early as that board can be met.
  const routesFrom = (board: FloodBoard, made: number): number[][] => {
    if (depths.get(board.cells.join()) !== made) return [];
    if (made === depth) return flood.isSolved(board) ? [[]] : [];
    return flood
      .legalMoves(board)
      .flatMap((color) =>
        routesFrom(flood.play(board, color), made + 1).map((rest) => [color, ...rest]),
      );
  };
  return { states: depths.size, depth, routes: routesFrom(start, 0) };
}
