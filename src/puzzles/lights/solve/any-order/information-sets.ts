// An information set is a set of moves whose counts can be chosen freely. Solutions can then be
// listed by the presses that they make in it, and one that has not been seen makes more there.
import { range } from "../../../../core/grid.ts";
import { meter, type Work } from "../../../../core/work.ts";
import { clear, countAt, gather, isUnit, type Row, sum, times, weigh } from "../linear/rows.ts";
import { type Best, type Chain, chainOf, odometer, offer, sizeOf } from "../linear/walk.ts";

export interface InformationSet {
  readonly moves: readonly number[];
  /** For each of `moves`, a pattern that makes it once, and no other of them. */
  readonly patterns: readonly Row[];
  /** The patterns that make none of `moves`. */
  readonly rest: Chain;
  /** A solution that makes none of `moves`. */
  readonly start: Row;
}

/** No set is visited past this level: its size would be beyond reach, or the set small enough to walk. */
const LEVELS = 48;

/** For the first few levels, how many solutions make that many presses among the moves of a set. */
export function levelSizes(states: number, { moves, rest }: InformationSet): number[] {
  const sizes = range(LEVELS).map((level): number => (level ? 0 : sizeOf(rest)));
  for (let move = 0; move < moves.length; move++) {
    for (let level = LEVELS - 1; level > 0; level--) {
      for (let count = 1; count < states && count <= level; count++) {
        sizes[level]! += sizes[level - count]!;
      }
    }
  }
  return sizes;
}

/** Takes as many of `candidates` as can be chosen freely. The patterns make only `support`. */
export function* informationSet(
  states: number,
  solution: Row,
  kernel: readonly Row[],
  candidates: Iterable<number>,
  support: readonly number[],
): Work<InformationSet> {
  let pool = kernel.map((pattern): Row => pattern.slice());
  const start = solution.slice();
  const moves: number[] = [];
  const patterns: Row[] = [];
  const isDue = meter();
  for (const move of candidates) {
    const pivot = gather(states, pool, move);
    if (isDue(kernel.length * (pivot ? start.length * states : 4))) yield;
    const count = pivot ? countAt(states, pivot, move) : 0;
    if (!pivot || !isUnit(states, count)) continue;
    pool = pool.filter((other) => other !== pivot);
    clear(states, [start, ...patterns], pivot, move);
    moves.push(move);
    patterns.push(times(states, pivot, range(states).find((by) => (by * count) % states === 1)!));
    if (pool.length === 0) break;
  }
  const rest = yield* chainOf(states, pool, support);
  return { moves, patterns, rest, start };
}

/** Tries every solution that makes exactly `level` presses among the moves of the set. */
export function* visitLevel(states: number, best: Best, set: InformationSet, level: number): Work {
  const copies = states - 1;
  const items = set.patterns.flatMap((pattern): Row[] => Array(copies).fill(pattern));
  const sums = range(level + 1).map((): Row => set.start.slice());
  const picks = new Int32Array(level);
  const nextRest = odometer(set.rest);
  const base = sums[0]!;
  let baseWeight = weigh(states, base);
  let [depth, pick] = [0, 0];

  // Picks ascend, and the copies of a pattern are taken in order, so no sum is made twice.
  function visitOn(): boolean {
    for (let words = 0; words < 2 ** 18; words += base.length) {
      if (level > 0 && pick + level - depth <= items.length) {
        const out = sums[depth + 1]!;
        const weight = sum(states, out, sums[depth]!, items[pick]!);
        if (weight < best.weight) offer(best, out, weight);
        if (depth + 1 < level) picks[depth++] = pick++;
        else pick += copies - (pick % copies);
      } else if (depth > 0) {
        pick = picks[--depth]!;
        pick += copies - (pick % copies);
      } else {
        offer(best, base, baseWeight);
        const pattern = nextRest();
        if (!pattern) return false;
        baseWeight = sum(states, base, base, pattern);
        pick = 0;
      }
    }
    return true;
  }
  while (visitOn()) yield;
}
