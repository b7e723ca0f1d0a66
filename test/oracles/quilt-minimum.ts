// The fewest moves of a Quilt board, by breadth-first search over whole colorings and all legal
// moves. It shares no code with src.
import { touching } from "./touching.ts";

/** `tiles` holds a character for each cell, and `_` for a gap. */
export function quiltMinimum(layout, tiles, goal) {
  const neighbors = touching(layout);
  const colors = new Set([...tiles, ...(goal ?? "")].filter((tile) => tile !== "_"));
  const isWon = (coloring) => new Set(coloring.replaceAll("_", "") + (goal ?? "")).size === 1;

  function* successors(coloring) {
    const done = new Set();
    for (let cell = 0; cell < coloring.length; cell++) {
      if (coloring[cell] === "_" || done.has(cell)) continue;
      const region = new Set([cell]);
      for (const member of region) {
        done.add(member);
        for (const next of neighbors[member])
          if (coloring[next] === coloring[cell]) region.add(next);
      }
      const painted = [...coloring];
      for (const color of colors) {
        for (const member of region) painted[member] = color;
        yield painted.join("");
      }
    }
  }

  if (isWon(tiles)) return 0;
  const depths = new Map([[tiles, 0]]);
  for (const [coloring, depth] of depths) {
    for (const next of successors(coloring)) {
      if (depths.has(next)) continue;
      if (isWon(next)) return depth + 1;
      depths.set(next, depth + 1);
    }
  }
  throw new Error("Every board can be solved.");
}
