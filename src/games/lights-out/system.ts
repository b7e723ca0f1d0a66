// A board's presses as a linear system.
import { range } from "../../core/grid.ts";
import { type Effects, eliminate, type System } from "./elimination.ts";
import { flips, type LightsBoard, MISSING, oddOnes } from "./rules.ts";

const CACHED_SHAPES = 8;
const cache = new Map<string, System>();

/** Eliminates once for each shape of board, and keeps the shapes used last. */
function cached(board: LightsBoard, isTransposed: boolean): System {
  const all = range(board.cells.length);
  const present = all.filter((cell) => board.cells[cell] !== MISSING);
  const { width, height, wrap, shapes } = board;
  const key = JSON.stringify([width, height, present, wrap, shapes, isTransposed]);
  let system = cache.get(key);
  if (!system) {
    const effects = all.map((cell) => oddOnes(flips(board, cell)));
    system = eliminate(isTransposed ? transpose(effects) : effects, present);
  }
  cache.delete(key);
  cache.set(key, system);
  if (cache.size > CACHED_SHAPES) cache.delete(cache.keys().next().value!);
  return system;
}

function transpose(effects: Effects): Effects {
  const flippedBy = effects.map((): number[] => []);
  for (const [press, cells] of effects.entries()) {
    for (const cell of cells) flippedBy[cell]!.push(press);
  }
  return flippedBy;
}

export function systemOf(board: LightsBoard): System {
  return cached(board, false);
}

/**
 * A basis of the sets of cells of which every press flips an even number. A board is solvable
 * exactly when each holds an even number of wrong cells. With the cross, they are the quiet patterns.
 */
export function parityChecks(board: LightsBoard): System["kernel"] {
  return cached(board, true).kernel;
}
