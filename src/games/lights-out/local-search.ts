import { seeded } from "../../core/random.ts";
import { type Bits, has, isolate, toggle } from "./bits.ts";
import { type Best, offer, type Work } from "./walk.ts";

/** How many words are toggled without finding anything shorter before the search gives up. */
const PATIENCE = 2 ** 27;

/**
 * Shortens a solution, and proves nothing. Each round drops one press by toggling a pattern, takes
 * that square out of the other patterns so that none brings it back, and toggles those that help.
 */
export function* localSearch(best: Best, basis: readonly Bits[]): Work {
  const random = seeded("local search");
  const patterns = basis.map((pattern) => pattern.slice());
  const presses = best.presses.slice();
  let weight = best.weight;
  let idle = 0;
  for (let round = 0; idle < PATIENCE && best.weight > best.lowerBound; round++) {
    if (round % 16 === 0) yield;
    const kick = patterns[random(patterns.length)]!;
    let cell: number;
    do cell = random(kick.length * 32);
    while (!has(kick, cell));
    isolate(patterns, kick, cell);
    if (has(presses, cell)) weight = toggle(presses, kick);
    for (const pattern of patterns) {
      if (pattern === kick) continue;
      const tried = toggle(presses, pattern);
      weight = tried < weight ? tried : toggle(presses, pattern);
    }
    idle = weight < best.weight ? 0 : idle + patterns.length * presses.length;
    offer(best, presses, weight);
  }
}
