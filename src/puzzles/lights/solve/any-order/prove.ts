// Chooses among the exact methods for one group of quiet patterns, by the work that each would take.
import { seeded, shuffled } from "../../../../core/random.ts";
import type { Work } from "../../../../core/work.ts";
import type { Row } from "../linear/rows.ts";
import { type Best, chainOf, sizeOf, walk } from "../linear/walk.ts";
import { type InformationSet, informationSet, levelSizes, visitLevel } from "./information-sets.ts";
import { localSearch } from "./local-search.ts";
import { searchTable } from "./table.ts";

/** Up to this many solutions, no method beats trying them all. */
const FEW = 2 ** 12;
// Work is counted in words added, of which a second does about 2^28.
const BUILDING_SETS = 2 ** 27;
const BEFORE_LOCAL_SEARCH = 2 ** 24;
const WORTH_LOCAL_SEARCH = 2 ** 30;
const HOPELESS = 2 ** 35;

type SizedSet = InformationSet & { readonly sizes: readonly number[] };

/** Sets that share no move, so that the presses which a solution makes in each add up. */
function* disjointSets(
  states: number,
  best: Best,
  kernel: readonly Row[],
  moves: readonly number[],
  memoryLimit: number,
): Work<SizedSet[]> {
  const words = kernel.length * best.presses.length;
  const most = Math.max(2, Math.min(BUILDING_SETS / kernel.length, memoryLimit / 4) / words);
  // Moves taken in order would use up whole rows of the board, and leave the later sets small.
  const unused = new Set(shuffled(moves, seeded("information sets")));
  const sets: SizedSet[] = [];
  while (sets.length < most) {
    const set = yield* informationSet(states, best.presses, kernel, unused, moves);
    sets.push({ ...set, sizes: levelSizes(states, set) });
    for (const move of set.moves) unused.delete(move);
    if (set.moves.length === 0 || unused.size === 0) break;
    yield;
  }
  return sets;
}

/** The solutions that the sets must list to raise the lower bound to `weight`, smallest levels first. */
function listingFor(sets: readonly SizedSet[], weight: number): number {
  let [bound, listed] = [0, 0];
  const levels = sets.map(() => 0);
  for (let size = 1; size <= HOPELESS; size *= 2) {
    for (const [index, { sizes }] of sets.entries()) {
      while (sizes[levels[index]!]! <= size) {
        listed += sizes[levels[index]!++]!;
        if (++bound >= weight) return listed;
      }
    }
  }
  return Infinity;
}

/**
 * Lightens `best` by sums of `kernel`, whose patterns make only `moves`, and raises its lower bound
 * in the manner of Brouwer and Zimmermann: a solution not yet seen makes, in each set, at least as
 * many presses as the levels visited there. It gives up where the proof is out of reach.
 */
export function* prove(
  states: number,
  best: Best,
  kernel: readonly Row[],
  moves: readonly number[],
  memoryLimit: number,
): Work {
  const chain = yield* chainOf(states, kernel, moves);
  const walking = {
    work: sizeOf(chain) * best.presses.length,
    run: () => walk(states, best, chain),
  };
  if (sizeOf(chain) <= Math.max(FEW, kernel.length * moves.length)) return yield* walking.run();

  const sets = yield* disjointSets(states, best, kernel, moves, memoryLimit);
  const [first, second] = sets;
  const keys = states === 2 && second ? 2 ** second.moves.length : Infinity;
  const table = {
    work: keys <= memoryLimit ? keys * (kernel.length / 2 + best.presses.length) : Infinity,
    run: () => searchTable(best, first!, second!),
  };
  const whole = table.work < walking.work ? table : walking;

  const levels = sets.map(() => 0);
  let spent = 0;
  let hasSearchedLocally = false;
  for (let size = 1; ; size *= 2) {
    const listing = listingFor(sets, best.weight) * best.presses.length;
    const needed = Math.min(listing, whole.work);
    // The first levels are visited in any case: a lighter solution makes the listing much shorter.
    const next = size * sets.length * best.presses.length;
    if (spent + next > BEFORE_LOCAL_SEARCH && needed > WORTH_LOCAL_SEARCH && !hasSearchedLocally) {
      yield* localSearch(states, best, kernel);
      hasSearchedLocally = true;
      continue;
    }
    if (hasSearchedLocally && needed > HOPELESS) return;
    if (listing > whole.work && spent + next > whole.work / 4) return yield* whole.run();
    for (const [index, set] of sets.entries()) {
      while (set.sizes[levels[index]!]! <= size) {
        if (best.lowerBound >= best.weight) return;
        spent += set.sizes[levels[index]!]! * best.presses.length;
        yield* visitLevel(states, best, set, levels[index]!++);
        best.lowerBound = Math.min(best.lowerBound + 1, best.weight);
      }
    }
    if (best.lowerBound >= best.weight) return;
    yield;
  }
}
