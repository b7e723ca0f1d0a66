import { type Bits, toggle } from "./bits.ts";
import type { Work } from "./work.ts";

/** The lightest solution found so far, which each method improves in place. */
export interface Best {
  presses: Bits;
  weight: number;
  lowerBound: number;
}

export function offer(best: Best, presses: Bits, weight: number): void {
  if (weight >= best.weight) return;
  best.presses = presses.slice();
  best.weight = weight;
}

/** Which bit the Gray code changes at a step, from 1. */
export function grayStep(step: number): number {
  return 31 - Math.clz32(step & -step);
}

/** Tries every sum of the patterns in Gray-code order, where each is one toggle from the last. */
export function* walk(best: Best, patterns: readonly Bits[]): Work {
  const presses = best.presses.slice();
  for (let step = 1; step < 1 << patterns.length; step++) {
    offer(best, presses, toggle(presses, patterns[grayStep(step)]!));
    if (step % 4096 === 0) yield;
  }
}
