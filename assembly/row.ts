import { allocate, View } from "./memory";
import { vectorCount } from "./tables";

/**
 * A state, or the union of several: a header, then one bit for each region that is reached.
 * Every state has region 0, so that bit is put to another use: it is set once a state is dropped,
 * and then the state lies inside no other.
 */
@unmanaged
export class Row {
  /** The parent's place in its layer, times 64, plus the color played. */
  link: u32;
  /** Lower is more promising. The top byte is the lower bound on the paid moves left. */
  rank: u32;

  @inline
  get vectors(): View<v128> {
    return changetype<View<v128>>(changetype<usize>(this) + offsetof<Row>());
  }

  @inline
  get bytes(): View<u8> {
    return this.vectors.as<u8>();
  }

  /** 1 if the region is reached, else 0. */
  @inline
  bit(region: i32): i32 {
    return (<i32>this.bytes[region >> 3] >> (region & 7)) & 1;
  }

  @inline
  get isDropped(): bool {
    return <bool>this.bit(0);
  }

  @inline
  dropIf(condition: bool): void {
    this.bytes[0] |= u8(condition);
  }

  /** Callers hold `vectorCount` in a local, which is faster to read than the global. */
  @inline
  contains(other: Row, vectorCount: i32): bool {
    let extra = v128.andnot(other.vectors[0], this.vectors[0]);
    // Boards of up to 256 regions, the common case, skip the loop.
    if (vectorCount > 1) extra = v128.or(extra, v128.andnot(other.vectors[1], this.vectors[1]));
    for (let at = 2; at < vectorCount; at++) {
      extra = v128.or(extra, v128.andnot(other.vectors[at], this.vectors[at]));
    }
    return !v128.any_true(extra);
  }

  @inline
  copy(source: Row): void {
    this.link = source.link;
    this.rank = source.rank;
    for (let at = 0; at < vectorCount; at++) this.vectors[at] = source.vectors[at];
  }

  @inline
  swap(other: Row): void {
    const words = changetype<View<u64>>(this);
    const otherWords = changetype<View<u64>>(other);
    for (let at = 2 * vectorCount; at >= 0; at--) {
      const word = words[at];
      words[at] = otherWords[at];
      otherWords[at] = word;
    }
  }

  @inline
  isBefore(other: Row): bool {
    return changetype<usize>(this) < changetype<usize>(other);
  }
}

export const COLOR_BITS = 6;
export const BOUND_SHIFT = 24;

export function rowBytes(): i32 {
  return <i32>offsetof<Row>() + 16 * vectorCount;
}

/** Rows side by side. */
@unmanaged
export class Rows {
  @inline
  @operator("[]")
  get(index: i32): Row {
    return changetype<Row>(changetype<usize>(this) + <usize>(index * rowBytes()));
  }

  @inline
  from(index: i32): Rows {
    return changetype<Rows>(this[index]);
  }
}

export function allocateRows(count: i32): Rows {
  return changetype<Rows>(allocate<u8>(count * rowBytes()));
}
