// The Flood It search in plain TypeScript: the method of docs/solvers.md in short, and the stand-in
// for the kernel where WebAssembly SIMD is off. It counts paid moves only: see `Reach`.

import { type Search, solved } from "../../core/search.ts";
import { Reach } from "./reach.ts";
import { findRegions } from "./regions.ts";
import type { FloodBoard } from "./rules.ts";

const FIRST_WIDTH = 8;
const GROWTH = 8;
/** Work is counted in regions looked at. */
const WORK_PER_SLICE = 50_000;

interface Candidate {
  readonly reach: Reach;
  readonly bound: number;
}

interface Outcome {
  /** A solution under the limit. */
  readonly found: Reach | undefined;
  /** The fewest paid moves that could finish through a state that was cut. */
  readonly floor: number;
}

/** Gives the work that it has done since its last pause. */
type Task<T> = Generator<number, T, void>;

/** Starts from a greedy solution, and runs ever wider passes until one leaves no doubt. */
export function* searchPlainly(board: FloodBoard, memoryLimit: number): Search {
  const regions = findRegions(board);
  const root = new Reach(regions);
  let shortest = root.copy();
  while (!shortest.isComplete) shortest.play(shortest.richestColor());
  const freeMoves = shortest.moves.length - shortest.paid;
  let least = root.bound();
  const answer = () =>
    solved(
      shortest.moves.map((color) => regions.palette[color]!),
      freeMoves + least,
    );

  // A generous guess at the size of a state, which shares memory with all its children.
  const stateBytes = 1000 + 200 * regions.palette.length + 8 * regions.colorOf.length;
  const widest = memoryLimit / (stateBytes * (regions.palette.length + 1));
  let best = answer();
  let work = WORK_PER_SLICE;
  for (let width = FIRST_WIDTH; least < shortest.paid && width <= widest; width *= GROWTH) {
    const running = pass(root, width, shortest.paid);
    let step = running.next();
    for (; !step.done; step = running.next()) {
      work += step.value;
      if (work < WORK_PER_SLICE) continue;
      work = 0;
      yield best;
    }
    const { found, floor } = step.value;
    if (!found && floor <= least) continue;
    shortest = found ?? shortest;
    least = Math.max(least, floor);
    best = answer();
  }
  return best;
}

/** Looks for fewer than `limit` paid moves, keeping at most `width` states of each layer. */
function* pass(root: Reach, width: number, limit: number): Task<Outcome> {
  let floor = limit;
  for (let layer = [root]; layer.length > 0; ) {
    const candidates = yield* expand(layer, limit);
    if (candidates[0]?.bound === 0) return { found: candidates[0].reach, floor };
    layer = [];
    for (const { reach, bound } of candidates) {
      yield 2 * layer.length;
      if (layer.some((kept) => kept.contains(reach))) continue;
      if (layer.length === width) {
        floor = Math.min(floor, reach.paid + bound);
        break;
      }
      layer.push(reach);
    }
  }
  return { found: undefined, floor };
}

/** The children that might beat the limit: the most promising first, and so supersets first. */
function* expand(layer: readonly Reach[], limit: number): Task<Candidate[]> {
  const candidates: Candidate[] = [];
  for (const parent of layer) {
    for (const color of parent.touchedColors()) {
      yield parent.size;
      const reach = parent.copy().play(color);
      if (reach.weight === parent.weight) continue;
      const bound = reach.bound();
      if (reach.paid + bound < limit) candidates.push({ reach, bound });
    }
  }
  return candidates.sort((a, b) => a.bound - b.bound || b.reach.weight - a.reach.weight);
}
