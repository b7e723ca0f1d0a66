import { type Grid, range } from "../../core/grid.ts";
import { neighborsOf } from "../../core/tiling.ts";
import type { Meaning } from "../../pictures/read.ts";
import { MAX_COLORS, WALL } from "./rules.ts";
import { withWalls } from "./walls.ts";

export const meaning: Meaning = {
  palette: () => ({ atMost: MAX_COLORS }),
  interpret(colored) {
    const seen = withWalls(colored);
    return { ...seen, startsElsewhere: startsElsewhere(seen) };
  },
};

function startsElsewhere(grid: Grid): boolean {
  const sizes = regionSizes(grid);
  return Math.max(...sizes) > Math.max(grid.cells.length / 4, 4 * sizes[0]!, 20);
}

/** The corner's region comes first. */
function regionSizes(grid: Grid): number[] {
  const left = new Set(range(grid.cells.length).filter((cell) => grid.cells[cell] !== WALL));
  const sizes: number[] = [];
  for (const first of left) {
    left.delete(first);
    const region = [first];
    for (const cell of region) {
      const isJoined = (next: number) =>
        grid.cells[next] === grid.cells[first] && left.delete(next);
      region.push(...neighborsOf(grid)[cell]!.filter(isJoined));
    }
    sizes.push(region.length);
  }
  return sizes;
}
