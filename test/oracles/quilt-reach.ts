// What some moves can make of a Quilt board, by trying them all. It shares no code with src.
import { touching } from "./touching.ts";

const GAP = 36;

function regionOf(beside, cells, cell): Set<number> {
  const region = new Set<number>([cell]);
  for (const member of region) {
    for (const next of beside[member]) if (cells[next] === cells[cell]) region.add(next);
  }
  return region;
}

/** Every coloring within `moves` moves. */
export function coloringsWithin(board, moves: number): number[][] {
  const beside = touching(board);
  const found = new Map([[`${board.cells}`, board.cells]]);
  for (let made = 0; made < moves; made++) {
    for (const cells of [...found.values()]) {
      for (const cell of cells.keys()) {
        const region = regionOf(beside, cells, cell);
        if (cells[cell] === GAP || cell !== Math.min(...region)) continue;
        for (const color of board.colors) {
          const next = cells.map((old, at) => (region.has(at) ? color : old));
          found.set(`${next}`, next);
        }
      }
    }
  }
  return [...found.values()];
}

/** Whether two cells are in one region in any of the colorings. */
export function areEverJoined(layout, colorings, [one, other]): boolean {
  const beside = touching(layout);
  return colorings.some((cells) => regionOf(beside, cells, one).has(other));
}
