import { range } from "../core/grid.ts";
import { connected } from "../core/regions.ts";
import { type Layout, neighborsOf } from "../core/tiling.ts";

/** The regions of one color each, the largest first, without the cells whose value is `gap`. */
export const regionsOf = (layout: Layout, cells: readonly number[], gap: number): number[][] =>
  connected(
    range(cells.length).filter((cell) => cells[cell] !== gap),
    (cell) => neighborsOf(layout)[cell]!.filter((next) => cells[next] === cells[cell]),
  );
