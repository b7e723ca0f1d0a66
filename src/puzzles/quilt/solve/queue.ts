import type { Meter } from "./meter.ts";

const ENTRY_SIZE = 3;
const END = -1;

/** Pairs of numbers, taken out by rank, lowest first. All are put in before any is taken out. */
export class Queue {
  /** The entry that `take` took. */
  first = 0;
  second = 0;
  rank = 0;
  /** By rank, the latest entry. An entry is its pair, and the entry before it of the same rank. */
  #latest: Int32Array;
  #entries: Int32Array;
  #end = 0;
  #topRank = 0;
  readonly #meter: Meter;

  constructor(meter: Meter) {
    this.#meter = meter;
    this.#latest = meter.allocate(64).fill(END);
    this.#entries = meter.allocate(64 * ENTRY_SIZE);
  }

  clear(): void {
    this.#latest.fill(END, 0, this.#topRank + 1);
    this.#end = 0;
    this.#topRank = 0;
    this.rank = 0;
  }

  put(rank: number, first: number, second: number): void {
    while (rank >= this.#latest.length) {
      this.#latest = this.#meter.double(this.#latest).fill(END, this.#latest.length);
    }
    if (this.#end === this.#entries.length) this.#entries = this.#meter.double(this.#entries);
    this.#entries[this.#end] = first;
    this.#entries[this.#end + 1] = second;
    this.#entries[this.#end + 2] = this.#latest[rank]!;
    this.#latest[rank] = this.#end;
    this.#end += ENTRY_SIZE;
    this.#topRank = Math.max(this.#topRank, rank);
    this.#meter.work += 10;
  }

  /** False when none is left. */
  take(): boolean {
    while (this.rank <= this.#topRank && this.#latest[this.rank] === END) this.rank++;
    if (this.rank > this.#topRank) return false;
    const at = this.#latest[this.rank]!;
    this.first = this.#entries[at]!;
    this.second = this.#entries[at + 1]!;
    this.#latest[this.rank] = this.#entries[at + 2]!;
    return true;
  }
}
