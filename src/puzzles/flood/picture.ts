import { type Grid, place, range } from "../../core/grid.ts";
import { neighborsOf } from "../../core/tiling.ts";
import { regionsOf } from "../../pictures/colors/shading.ts";
import type { Meaning } from "../../pictures/read.ts";
import { MAX_COLORS, WALL } from "./rules.ts";
import { withWalls } from "./walls.ts";

export const meaning: Meaning = {
  palette: () => ({ atMost: MAX_COLORS }),
  interpret(colored) {
    const seen = withWalls(colored);
    const first = seen.cells.findIndex((id) => id !== WALL);
    if (first > 0) {
      const doubts = [...new Set([first, ...seen.doubts])].sort((one, other) => one - other);
      return { ...seen, doubts, suffixes: [`start=${place(seen, first)}`] };
    }
    return { ...seen, startsElsewhere: startsElsewhere(seen) };
  },
};

function startsElsewhere(grid: Grid): boolean {
  const { cells } = grid;
  const regions = regionsOf(
    range(cells.length).filter((cell) => cells[cell] !== WALL),
    (cell) => neighborsOf(grid)[cell]!.filter((next) => cells[next] === cells[cell]),
  );
  const corner = regions.find((region) => region.includes(0))!;
  return regions[0]!.length > Math.max(cells.length / 4, 4 * corner.length, 20);
}
