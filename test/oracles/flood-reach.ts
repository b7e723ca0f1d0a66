// What some moves can flood, by trying every sequence, tile by tile. It shares no code with src.
import { touching } from "./touching.ts";

const WALL = 36;

/** The flooded cells after each sequence of `moves` colors. */
export function floodsWithin(position, moves: number): Set<number>[] {
  const { cells, start } = position;
  const beside = touching(position);
  const colors = [...new Set(cells)].filter((color) => color !== WALL);
  function grow(flooded, color) {
    const grown = new Set<number>(flooded);
    for (const cell of grown) {
      for (const next of beside[cell]) if (cells[next] === color) grown.add(next);
    }
    return grown;
  }
  let floods = [grow([start], cells[start])];
  for (let made = 0; made < moves; made++) {
    const next = floods.flatMap((flooded) => colors.map((color) => grow(flooded, color)));
    floods = [...new Map(next.map((flooded) => [`${[...flooded].sort()}`, flooded])).values()];
  }
  return floods;
}
