import { OVERHEAD } from "./memory";
import { Nogood } from "./nogood";
import { setBytes } from "./set";

export const PAGE_SIZE = 512;
/** Nogoods are written to a page this many at a time. */
export const BATCH = 16;
/** A column fills one line of the processor's cache. */
const COLUMN_BYTES = PAGE_SIZE / 8;

/** Nogoods turned on their side: a column for each region, with a bit for each of them. */
@unmanaged
export class Page {
  static allocate(): Page {
    const address = heap.alloc(Page.cost - OVERHEAD);
    return changetype<Page>((address + COLUMN_BYTES - 1) & -COLUMN_BYTES);
  }

  /** The spare column leaves room to align the others. */
  static get cost(): i32 {
    return COLUMN_BYTES * (8 * setBytes + 1) + OVERHEAD;
  }

  /** Writes a batch of a list, from `first` on. `vectors` is working room for two batches of vectors. */
  write(list: Nogood[], first: i32, vectors: StaticArray<v128>): void {
    const offset = (first % PAGE_SIZE) / 8;
    for (let at = 0; at < setBytes; at += 16) {
      for (let row = 0; row < BATCH; row++) vectors[row] = list[first + row].regions.vector(at);
      transposeBytes(vectors);
      for (let byte = 0; byte < 16; byte++) {
        let bytes = vectors[byte];
        for (let bit = 7; bit >= 0; bit--) {
          store<u16>(this.column(8 * (at + byte) + bit) + offset, i8x16.bitmask(bytes));
          bytes = i8x16.add(bytes, bytes);
        }
      }
    }
  }

  /** Fills four vectors with a bit for each nogood that has none of `count` regions. */
  @inline
  findMissing(regions: StaticArray<i32>, count: i32, result: StaticArray<v128>): void {
    let first = i64x2(0, 0);
    let second = first;
    let third = first;
    let fourth = first;
    for (let at = 0; at < count; at++) {
      const column = this.column(regions[at]);
      first = v128.or(first, load<v128>(column));
      second = v128.or(second, load<v128>(column, 16));
      third = v128.or(third, load<v128>(column, 32));
      fourth = v128.or(fourth, load<v128>(column, 48));
    }
    result[0] = v128.not(first);
    result[1] = v128.not(second);
    result[2] = v128.not(third);
    result[3] = v128.not(fourth);
  }

  @inline
  private column(region: i32): usize {
    assert(region >= 0 && region < 8 * setBytes);
    return changetype<usize>(this) + COLUMN_BYTES * region;
  }
}

/** Turns the first 16 vectors about their diagonal, by four perfect shuffles. */
function transposeBytes(vectors: StaticArray<v128>): void {
  for (let round = 0, from = 0; round < 4; round++, from ^= 16) {
    for (let at = 0; at < 8; at++) {
      const a = vectors[from + at];
      const b = vectors[from + at + 8];
      const to = (from ^ 16) + 2 * at;
      vectors[to] = i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
      vectors[to + 1] = i8x16.shuffle(
        a,
        b,
        8,
        24,
        9,
        25,
        10,
        26,
        11,
        27,
        12,
        28,
        13,
        29,
        14,
        30,
        15,
        31,
      );
    }
  }
}
