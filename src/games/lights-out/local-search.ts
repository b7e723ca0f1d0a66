import { seeded } from "../../core/random.ts";
import { type Bits, has, isolate, toggle } from "./bits.ts";
import { type Best, offer, type Work } from "./walk.ts";

/** How many words are toggled without finding anything shorter before the search gives up. */
const PATIENCE = 2 ** 27;

/** Toggles, in place, each pattern that leaves fewer cells, and gives how many are left. */
export function descend(cells: Bits, patterns: readonly Bits[]): number {
  let weight = toggle(cells, new Int32Array(cells.length));
  for (const pattern of patterns) {
    const tried = toggle(cells, pattern);
    weight = tried < weight ? tried : toggle(cells, pattern);
  }
  return weight;
}

/**
 * Shortens a solution, and proves nothing. Each pattern has a square that no other holds, and just
 * one solution presses none of those. Each round moves one such square, and descends from there.
 */
export function* localSearch(best: Best, basis: readonly Bits[]): Work {
  const random = seeded("local search");
  const patterns = basis.map((pattern) => pattern.slice());
  const presses = best.presses.slice();
  let idle = 0;
  for (let round = 0; idle < PATIENCE && best.weight > best.lowerBound; round++) {
    if (round % 16 === 0) yield;
    const moved = patterns[random(patterns.length)]!;
    let cell: number;
    do cell = random(moved.length * 32);
    while (!has(moved, cell));
    isolate([presses, ...patterns], moved, cell);
    const tried = presses.slice();
    const weight = descend(tried, patterns);
    idle = weight < best.weight ? 0 : idle + patterns.length * presses.length;
    offer(best, tried, weight);
  }
}
