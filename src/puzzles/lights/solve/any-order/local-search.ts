import { seeded } from "../../../../core/random.ts";
import { meter, type Work } from "../../../../core/work.ts";
import { clear, countAt, isUnit, lengthOf, type Row, sum, weigh } from "../linear/rows.ts";
import { type Best, offer } from "../linear/walk.ts";

/** How many words are added without finding anything shorter before the search gives up. */
const PATIENCE = 2 ** 27;

/** Adds, in place, each multiple of a pattern that leaves fewer presses, and gives how many are left. */
export function descend(states: number, presses: Row, patterns: readonly Row[]): number {
  const tried = new Int32Array(presses.length);
  let weight = weigh(states, presses);
  for (const pattern of patterns) {
    for (let count = 1; count < states; count++) {
      const triedWeight = sum(states, tried, count > 1 ? tried : presses, pattern);
      if (triedWeight >= weight) continue;
      weight = triedWeight;
      presses.set(tried);
    }
  }
  return weight;
}

/**
 * Shortens a solution, and proves nothing. Each pattern has a move that no other makes, and just
 * one solution makes none of those. Each round changes one such move, and descends from there.
 */
export function* localSearch(states: number, best: Best, basis: readonly Row[]): Work {
  const random = seeded("local search");
  const patterns = basis.map((pattern) => pattern.slice());
  const presses = best.presses.slice();
  const length = lengthOf(states, presses);
  let idle = 0;
  const round = patterns.length * (presses.length + 8) * (states - 1);
  const isDue = meter(0);
  while (idle < PATIENCE && best.weight > best.lowerBound) {
    if (isDue(2 * round)) yield;
    const moved = patterns[random(patterns.length)]!;
    let move = random(length);
    for (let tries = 0; tries < length && !countAt(states, moved, move); tries++)
      move = random(length);
    // A pattern that makes the move an even number of times, say, cannot clear it from the others.
    if (isUnit(states, countAt(states, moved, move)))
      clear(states, [presses, ...patterns], moved, move);
    else sum(states, presses, presses, moved);
    const tried = presses.slice();
    const weight = descend(states, tried, patterns);
    idle = weight < best.weight ? 0 : idle + round;
    offer(best, tried, weight);
  }
}
