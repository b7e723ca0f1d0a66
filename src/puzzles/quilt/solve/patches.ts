import { lowestBit } from "../../../core/bits.ts";
import { type Graph, has, insert } from "./graph.ts";
import type { Meter } from "./meter.ts";

/** A connected set of regions that some moves give one color. One object is filled again and again. */
export interface Patch {
  readonly inside: Int32Array;
  /** The regions that touch it. */
  readonly edge: Int32Array;
  /** All that it held or touched before its last move, but for what that move took in. */
  readonly barred: Int32Array;
}

/** A kept patch is a record: these numbers, and then its three sets. */
export const FIRST = 0;
export const SECOND = 1;
export const PIECES = 2;
export const INSIDE = 3;

const FIRST_ROOM = 32;

/** The kept patches of one color, cheapest first, with an index that tests 32 at a time. */
export class Patches {
  length = 0;
  /** Where the patches of each cost start. */
  starts: number[] = [];
  records: Int32Array;
  readonly recordSize: number;
  /** For each region, a column of `#blocks` numbers: a bit for each patch that holds it. */
  #index: Int32Array;
  #blocks = FIRST_ROOM / 32;
  readonly #holders: Int32Array;
  readonly #rarestFirst: Int32Array;
  readonly #columns: Int32Array;
  readonly #graph: Graph;
  readonly #meter: Meter;

  constructor(graph: Graph, meter: Meter) {
    this.#graph = graph;
    this.#meter = meter;
    this.recordSize = INSIDE + 3 * graph.words;
    this.records = meter.allocate(FIRST_ROOM * this.recordSize);
    this.#index = meter.allocate(graph.count * this.#blocks);
    this.#holders = meter.allocate(graph.count);
    this.#rarestFirst = meter.allocate(graph.count).map((_, region) => region);
    this.#columns = meter.allocate(graph.count);
  }

  clear(): void {
    this.length = 0;
    this.starts = [];
    this.#index.fill(0);
    this.#holders.fill(0);
  }

  add({ inside, edge, barred }: Patch, first: number, second: number, pieces: number): void {
    if (this.length === this.#blocks * 32) this.#makeRoom();
    const { words } = this.#graph;
    const { records } = this;
    const id = this.length++;
    const at = id * this.recordSize;
    records[at + FIRST] = first;
    records[at + SECOND] = second;
    records[at + PIECES] = pieces;
    for (let word = 0; word < words; word++) {
      records[at + INSIDE + word] = inside[word]!;
      records[at + INSIDE + words + word] = edge[word]!;
      records[at + INSIDE + 2 * words + word] = barred[word]!;
      for (let bits = inside[word]!; bits; bits &= bits - 1) {
        const region = word * 32 + lowestBit(bits);
        insert(this.#index, region * this.#blocks, id);
        this.#holders[region]!++;
      }
    }
    if (id % 256 === 255) this.#rarestFirst.sort((a, b) => this.#holders[a]! - this.#holders[b]!);
  }

  #makeRoom(): void {
    const [old, blocks] = [this.#index, this.#blocks];
    this.records = this.#meter.double(this.records);
    this.#index = this.#meter.double(old).fill(0);
    this.#blocks *= 2;
    for (let region = 0; region < this.#graph.count; region++) {
      this.#index.set(old.subarray(region * blocks, (region + 1) * blocks), region * this.#blocks);
    }
  }

  /** Whether one kept patch holds all these regions. */
  covers(inside: Int32Array): boolean {
    const [index, columns, order] = [this.#index, this.#columns, this.#rarestFirst];
    let size = 0;
    for (let at = 0; at < order.length; at++) {
      if (has(inside, 0, order[at]!)) columns[size++] = order[at]! * this.#blocks;
    }
    const last = (this.length - 1) >> 5;
    this.#meter.work += order.length + 4 * last;
    // Most blocks fail on the four rarest regions, which are tested with no branch between them.
    const [a, b] = [columns[0]!, columns[1 % size]!];
    const [c, d] = [columns[2 % size]!, columns[3 % size]!];
    for (let block = last; block >= 0; block--) {
      let holders = index[a + block]! & index[b + block]! & index[c + block]! & index[d + block]!;
      for (let at = 4; holders && at < size; at++) holders &= index[columns[at]! + block]!;
      if (holders) return true;
    }
    return false;
  }

  /** How many colors remain outside a patch whatever it is joined with, being barred to that. */
  colorsLeftBy(id: number): number {
    const { colors, words, ofColor } = this.#graph;
    const edge = id * this.recordSize + INSIDE + words;
    let count = 0;
    for (let color = 0; color < colors; color++) {
      let left = 0;
      for (let word = 0; !left && word < words; word++) {
        const barredEdge = this.records[edge + word]! & this.records[edge + words + word]!;
        left = barredEdge & ofColor[color * words + word]!;
      }
      if (left) count++;
    }
    this.#meter.work += colors * words;
    return count;
  }

  /** Visits each patch, from `from` up to `to`, that overlaps patch `id` where neither is barred. */
  forEachPartner(id: number, from: number, to: number, visit: (partner: number) => void): void {
    const { words } = this.#graph;
    const [index, columns, records] = [this.#index, this.#columns, this.records];
    const inside = id * this.recordSize + INSIDE;
    const barred = inside + 2 * words;
    // The regions that a partner may share fill `columns` from the front, the barred from the back.
    let [shared, firstBarred] = [0, columns.length];
    for (let word = 0; word < words; word++) {
      const barredBits = records[barred + word]!;
      for (let bits = records[inside + word]! | barredBits; bits; bits &= bits - 1) {
        const at = barredBits & bits & -bits ? --firstBarred : shared++;
        columns[at] = (word * 32 + lowestBit(bits)) * this.#blocks;
      }
    }
    this.#meter.work += columns.length + ((to - from) >> 1);
    for (let block = from >> 5; block * 32 < to; block++) {
      let found = 0;
      for (let at = 0; at < shared; at++) found |= index[columns[at]! + block]!;
      for (let at = firstBarred; found && at < columns.length; at++) {
        found &= ~index[columns[at]! + block]!;
      }
      for (; found; found &= found - 1) {
        const partner = block * 32 + lowestBit(found);
        if (partner < from || partner >= to) continue;
        const itsBarred = partner * this.recordSize + INSIDE + 2 * words;
        let clash = 0;
        for (let word = 0; word < words; word++) {
          clash |= records[inside + word]! & records[itsBarred + word]!;
        }
        if (!clash) visit(partner);
      }
    }
  }
}
