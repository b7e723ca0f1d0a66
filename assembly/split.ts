// Similar states are brought together by splitting them on one region after another.

import { allocate, unset, View } from "./memory";
import { Row, Rows } from "./row";
import { vectorCount } from "./tables";

const SAMPLE_SIZE = 15;
let sample = unset<Row>();

export function allocateSample(): void {
  sample = allocate<Row>(SAMPLE_SIZE);
}

/** A region that about half of the states have reached, or 0 if none is found. */
export function regionToSplitRows(rows: Rows, count: i32): i32 {
  for (let at = 0; at < SAMPLE_SIZE; at++) sample[at] = rows[samplePlace(at, count)];
  return mostEvenRegion();
}

export function regionToSplitList(list: View<Row>, count: i32): i32 {
  for (let at = 0; at < SAMPLE_SIZE; at++) sample[at] = list[samplePlace(at, count)];
  return mostEvenRegion();
}

function samplePlace(at: i32, count: i32): i32 {
  return ((2 * at + 1) * count) / (2 * SAMPLE_SIZE);
}

/** The farthest of the regions that divide the sample most evenly; 0 if none divides it. */
function mostEvenRegion(): i32 {
  let best = 0;
  let bestMinority = 0;
  for (let vector = vectorCount - 1; vector >= 0 && bestMinority < 7; vector--) {
    // A four-bit counter for each region, a vector for each of its bits.
    let ones = i64x2(0, 0);
    let twos = ones;
    let fours = ones;
    let eights = ones;
    for (let at = 0; at < SAMPLE_SIZE; at++) {
      const bits = sample[at].vectors[vector];
      const toTwos = v128.and(ones, bits);
      const toFours = v128.and(twos, toTwos);
      eights = v128.or(eights, v128.and(fours, toFours));
      fours = v128.xor(fours, toFours);
      twos = v128.xor(twos, toTwos);
      ones = v128.xor(ones, bits);
    }
    // Flipping the bits of a count past 7 gives 15 minus it: the size of the minority.
    let leaders = i64x2(-1, -1);
    let minority = 0;
    for (let place = 4; place > 0; place >>= 1) {
      const digit = place === 4 ? fours : place === 2 ? twos : ones;
      const having = v128.and(leaders, v128.xor(digit, eights));
      if (!v128.any_true(having)) continue;
      leaders = having;
      minority += place;
    }
    if (minority <= bestMinority) continue;
    bestMinority = minority;
    best = 128 * vector + highestBit(leaders);
  }
  return best;
}

function highestBit(bits: v128): i32 {
  const high = i64x2.extract_lane(bits, 1);
  return <i32>(high !== 0 ? 127 - clz(high) : 63 - clz(i64x2.extract_lane(bits, 0)));
}
