import { lowestBit } from "../../../../core/bits.ts";
import type { Work } from "../../../../core/work.ts";
import { has, type Row, toggle, toRow } from "../linear/rows.ts";
import { type Best, offer } from "../linear/walk.ts";
import type { InformationSet } from "./information-sets.ts";

const UNREACHED = 254;
const SLICE = 2 ** 20;

/** With one more pattern at hand, each key is as near as its partner, plus one. */
function relax(fewest: Uint8Array, key: number, from: number): void {
  const top = 1 << (31 - Math.clz32(key));
  const end = Math.min(from + SLICE, fewest.length);
  for (let at = from; at < end; at = (at + top + 1) & ~top) {
    const [low, high] = [fewest[at]!, fewest[at ^ key]!];
    if (high + 1 < low) fewest[at] = high + 1;
    else if (low + 1 < high) fewest[at ^ key] = low + 1;
  }
}

/**
 * For two states and many switches on few lamps. `first` spans the kernel, and `second` is as large
 * a set as the other moves allow, so a pattern's bits on `second`, its key, fix all its bits outside
 * `first`. A table, a byte for each key, holds the fewest presses inside `first` that give that key.
 */
export function* searchTable(best: Best, first: InformationSet, second: InformationSet): Work {
  const keys = first.patterns.map((pattern) =>
    second.moves.reduce((key, move, bit) => key | (has(pattern, move) << bit), 0),
  );
  const fewest = new Uint8Array(2 ** second.moves.length).fill(UNREACHED);
  fewest[0] = 0;
  for (const key of new Set(keys)) {
    for (let from = 0; key && from < fewest.length; from += SLICE) {
      relax(fewest, key, from);
      yield;
    }
  }

  function offerKey(key: number, weight: number): void {
    const presses = first.start.slice();
    for (let left = key; left; ) {
      const index = keys.findIndex((each) => fewest[left ^ each]! < fewest[left]!);
      toggle(presses, first.patterns[index]!);
      left ^= keys[index]!;
    }
    offer(best, presses, weight);
  }

  const inside = toRow(2, first.moves, first.start.length * 32);
  const outside = (bits: Row) => bits.map((word, index) => word & ~inside[index]!);
  const patterns = second.patterns.map(outside);
  const presses = first.start.slice();
  offerKey(0, toggle(presses, new Int32Array(presses.length)));
  for (let step = 1; step < fewest.length; step++) {
    // A Gray code, which changes one bit a step.
    const key = step ^ (step >> 1);
    const weight = toggle(presses, patterns[lowestBit(step)]!) + fewest[key]!;
    if (weight < best.weight) offerKey(key, weight);
    if (step % 2 ** 16 === 0) yield;
  }
  best.lowerBound = best.weight;
}
