// A part's regions as sets of bits. A set is `words` numbers, at some offset of an array.
import { neighborsOfRegion, type Regions } from "../../../core/regions.ts";

export interface Graph extends Regions {
  readonly count: number;
  readonly colors: number;
  readonly words: number;
  /** A set for each region: its neighbors. */
  readonly around: Int32Array;
  /** A set for each color: the regions that start with it. */
  readonly ofColor: Int32Array;
  readonly all: Int32Array;
}

export function insert(sets: Int32Array, at: number, member: number): void {
  sets[at + (member >> 5)]! |= 1 << member;
}

export const has = (sets: Int32Array, at: number, member: number): boolean =>
  (sets[at + (member >> 5)]! & (1 << member)) !== 0;

export function graphOf(regions: Regions): Graph {
  const [count, colors] = [regions.colorOf.length, regions.palette.length];
  const words = Math.ceil(count / 32);
  const around = new Int32Array(count * words);
  const ofColor = new Int32Array(colors * words);
  const all = new Int32Array(words);
  for (let region = 0; region < count; region++) {
    for (const other of neighborsOfRegion(regions, region)) insert(around, region * words, other);
    insert(ofColor, regions.colorOf[region]! * words, region);
    insert(all, 0, region);
  }
  return { ...regions, count, colors, words, around, ofColor, all };
}
