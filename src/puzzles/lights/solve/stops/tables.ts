// Growing tables in typed arrays, which a lock's search fills several times faster than a Map.

const FIRST_ROWS = 1024;

/** Rows of whole numbers, `width` in each. */
export class Rows {
  data: Int32Array;
  count = 0;
  readonly width: number;

  constructor(width: number) {
    this.width = width;
    this.data = new Int32Array(FIRST_ROWS * width);
  }

  /** Gives where the new row starts in `data`, which may now be another array. */
  add(): number {
    const start = this.count++ * this.width;
    if (start === this.data.length) {
      const old = this.data;
      this.data = new Int32Array(2 * old.length);
      this.data.set(old);
    }
    return start;
  }
}

/** Numbers positions from 0, in the order in which they are added. */
export class Positions {
  list = new Float64Array(FIRST_ROWS);
  count = 0;
  /** A hash table of numbers plus one, at most half full. */
  private slots = new Int32Array(2 * FIRST_ROWS);

  private slotOf(position: number): number {
    const { slots, list } = this;
    const bits = position ^ (position * 2 ** -32);
    let slot = Math.imul(bits, 0x9e3779b1) >>> (Math.clz32(slots.length) + 1);
    while (slots[slot] && list[slots[slot]! - 1] !== position)
      slot = (slot + 1) & (slots.length - 1);
    return slot;
  }

  indexOf(position: number): number {
    return this.slots[this.slotOf(position)]! - 1;
  }

  add(position: number): void {
    if (this.count === this.list.length) this.grow();
    this.list[this.count++] = position;
    this.slots[this.slotOf(position)] = this.count;
  }

  private grow(): void {
    const old = this.list;
    this.list = new Float64Array(2 * old.length);
    this.list.set(old);
    this.slots = new Int32Array(4 * old.length);
    for (let index = 0; index < old.length; index++)
      this.slots[this.slotOf(old[index]!)] = index + 1;
  }
}
