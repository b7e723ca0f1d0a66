import { range } from "../core/grid.ts";
import { type Layout, neighborsOf } from "../core/tiling.ts";

/** The sets of cells that are joined by steps, the largest first. */
export function connected(
  cells: readonly number[],
  stepsFrom: (cell: number) => readonly number[],
): number[][] {
  const left = new Set(cells);
  const regions: number[][] = [];
  for (const first of left) {
    left.delete(first);
    const region = [first];
    for (const cell of region) region.push(...stepsFrom(cell).filter((next) => left.delete(next)));
    regions.push(region);
  }
  return regions.sort((one, other) => other.length - one.length);
}

/** The regions of one color each, the largest first, without the cells whose value is `gap`. */
export const regionsOf = (layout: Layout, cells: readonly number[], gap: number): number[][] =>
  connected(
    range(cells.length).filter((cell) => cells[cell] !== gap),
    (cell) => neighborsOf(layout)[cell]!.filter((next) => cells[next] === cells[cell]),
  );
