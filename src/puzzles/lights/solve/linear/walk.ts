// Walks through the sums of some patterns, each exactly once.

import { meter, type Work } from "../../../../core/work.ts";
import { countAt, gather, gcd, type Row, sum, times } from "./rows.ts";

/** The lightest solution found so far, which each method improves in place. */
export interface Best {
  presses: Row;
  weight: number;
  lowerBound: number;
}

export function offer(best: Best, presses: Row, weight: number): void {
  if (weight >= best.weight) return;
  best.presses = presses.slice();
  best.weight = weight;
}

/** `order` times the pattern is the first multiple that the links before it in the chain make. */
interface Link {
  readonly pattern: Row;
  readonly order: number;
}

export type Chain = readonly Link[];

const PRIMES = [2, 3, 5, 7];

/** With a prime number of states the patterns must be independent. They make only `moves`. */
export function* chainOf(
  states: number,
  patterns: readonly Row[],
  moves: Iterable<number>,
): Work<Chain> {
  if (PRIMES.includes(states)) return patterns.map((pattern) => ({ pattern, order: states }));
  let pool = patterns.map((pattern): Row => pattern.slice());
  const chain: Link[] = [];
  const isDue = meter();
  for (const move of moves) {
    const pattern = gather(states, pool, move);
    if (isDue(pool.length * (pattern ? pattern.length * states : 4))) yield;
    if (!pattern) continue;
    const order = states / gcd(states, countAt(states, pattern, move));
    chain.unshift({ pattern, order });
    pool = pool.filter((other) => other !== pattern);
    if (order < states) pool.push(times(states, pattern, order));
  }
  return chain;
}

export const sizeOf = (chain: Chain): number => chain.reduce((size, { order }) => size * order, 1);

/** An odometer. Adding each pattern that it gives, to any row, visits every sum once. */
export function odometer(chain: Chain): () => Row | undefined {
  const turns = new Uint8Array(chain.length);
  return () => {
    for (let at = 0; at < chain.length; at++) {
      if (++turns[at]! < chain[at]!.order) return chain[at]!.pattern;
      turns[at] = 0;
    }
    return undefined;
  };
}

/** Tries every sum, each one addition from the last. */
export function* walk(states: number, best: Best, chain: Chain): Work {
  const presses = best.presses.slice();
  const next = odometer(chain);
  const walkOn = () => {
    for (let words = 0; words < 2 ** 18; words += presses.length) {
      const pattern = next();
      if (!pattern) return false;
      offer(best, presses, sum(states, presses, presses, pattern));
    }
    return true;
  };
  while (walkOn()) yield;
  best.lowerBound = best.weight;
}
