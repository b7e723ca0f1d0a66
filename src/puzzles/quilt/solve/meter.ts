/** Steps of an inner loop that take a few milliseconds. */
const WORK_PER_PAUSE = 500_000;

/** Counts a search's work, to pause on time, and its memory, to stop at the limit. */
export class Meter {
  work = 0;
  bytesLeft: number;

  constructor(memoryLimit: number) {
    this.bytesLeft = memoryLimit;
  }

  shouldPause(): boolean {
    if (this.work < WORK_PER_PAUSE) return false;
    this.work = 0;
    return true;
  }

  /** A table of zeros. Throws `OutOfMemory` rather than pass the limit. */
  allocate(length: number): Int32Array {
    this.bytesLeft -= length * Int32Array.BYTES_PER_ELEMENT;
    if (this.bytesLeft < 0) throw new OutOfMemory();
    this.work += length >> 3;
    return new Int32Array(length);
  }

  /** A table twice as long, which starts with this one and takes its place. */
  double(table: Int32Array): Int32Array {
    const longer = this.allocate(2 * table.length);
    longer.set(table);
    this.bytesLeft += table.byteLength;
    return longer;
  }
}

export class OutOfMemory extends Error {}
