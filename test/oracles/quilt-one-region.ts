// Quilt as Flood It from any start, by breadth-first search. It shares no code with src.
import { touching } from "./touching.ts";

const GAP = 36;

/** Whether `moves` moves, all on the same tile, can give a board in one part one color. */
export function oneTileSolves(board, moves: number): boolean {
  const { cells } = board;
  const beside = touching(board);
  const regions: Set<number>[] = [];
  for (const [cell, color] of cells.entries()) {
    if (color === GAP || regions.some((region) => region.has(cell))) continue;
    const region = new Set<number>([cell]);
    for (const member of region) {
      for (const next of beside[member]) if (cells[next] === color) region.add(next);
    }
    regions.push(region);
  }
  const colorOf = regions.map(([cell]) => cells[cell]);
  const around = regions.map((region) => {
    const near = [...region].flatMap((cell) => beside[cell]);
    return [...regions.keys()].filter((other) => near.some((cell) => regions[other].has(cell)));
  });

  // A flood is a character for each region: 1 if it is taken.
  let floods = new Set(regions.map((start) => regions.map((each) => +(each === start)).join("")));
  for (let left = moves; left > 0; left--) {
    const next = new Set<string>();
    for (const flood of floods) {
      const rest = [...regions.keys()].filter((region) => flood[region] === "0");
      const colors = new Set(rest.map((region) => colorOf[region]));
      if (colors.size === 0) return true;
      if (colors.size > left) continue;
      const edge = rest.filter((region) => around[region].some((other) => flood[other] === "1"));
      for (const color of colors) {
        const grown = [...flood];
        for (const region of edge) if (colorOf[region] === color) grown[region] = "1";
        next.add(grown.join(""));
      }
    }
    floods = next;
  }
  return floods.has("1".repeat(regions.length));
}
