// The Flood It search in plain TypeScript: the method of docs/solvers.md in short, and the stand-in
// for the kernel where WebAssembly SIMD is off. It counts paid moves only: see `State`.

import { type Search, solved } from "../../../../core/search.ts";
import { type FloodBoard, regionsOf } from "../../rules.ts";
import { Prover, type Task } from "./nogoods.ts";
import { State } from "./state.ts";

const BEAM_WIDTH = 8;
/** Work is counted in regions looked at. */
const WORK_PER_SLICE = 50_000;
/** The prover calls itself for each paid move. */
const DEEPEST = 1000;

/** Finds a fair solution, and then raises the lower bound until it meets that or a better one. */
export function* searchPlainly(board: FloodBoard, memoryLimit: number): Search {
  const regions = regionsOf(board);
  const root = new State(regions);
  const prover = new Prover(regions);
  let shortest = root.copy();
  while (!shortest.isComplete) shortest.play(shortest.richestColor());
  const freeMoves = shortest.moves.length - shortest.paid;
  let least = root.bound();

  function* narrow(): Task<void> {
    if (least < shortest.paid) shortest = (yield* beam(root, shortest.paid)) ?? shortest;
    for (; least < Math.min(shortest.paid, DEEPEST); least++) {
      const outcome = yield* prover.attempt(root, least);
      if (!(outcome instanceof State)) continue;
      shortest = outcome;
      return;
    }
  }

  const idsOf = ({ moves }: State) => moves.map((color) => regions.palette[color]!);
  let best = solved(idsOf(shortest), freeMoves + least);
  function answer() {
    const isBetter =
      shortest.moves.length < best.moves.length || freeMoves + least > best.lowerBound;
    if (isBetter) best = solved(idsOf(shortest), freeMoves + least);
    return best;
  }

  // A generous guess at the size of a nogood.
  const room = memoryLimit / (200 + root.size / 4);
  let work = WORK_PER_SLICE;
  for (const step of narrow()) {
    if (prover.learned >= room) break;
    work += step;
    if (work < WORK_PER_SLICE) continue;
    work = 0;
    yield answer();
  }
  return answer();
}

/** Looks for fewer than `limit` paid moves, keeping the most promising states of each layer. */
function* beam(root: State, limit: number): Task<State | undefined> {
  for (let layer = [root]; layer.length > 0; ) {
    const candidates = new Map<bigint, { state: State; bound: number }>();
    for (const parent of layer) {
      for (const [, state] of parent.children()) {
        yield 2 * parent.size;
        const bound = state.bound();
        if (state.bits === parent.bits || state.paid + bound >= limit) continue;
        if (bound === 0) return state;
        candidates.set(state.bits, { state, bound });
      }
    }
    layer = [...candidates.values()]
      .sort((a, b) => a.bound - b.bound || b.state.weight - a.state.weight)
      .slice(0, BEAM_WIDTH)
      .map(({ state }) => state);
  }
  return undefined;
}
