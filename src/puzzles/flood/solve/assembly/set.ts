import { OVERHEAD } from "./memory";

/** The size of every set. Like the heap that they are in, it belongs to the graph in hand. */
export let setBytes: i32 = 0;

/** Frees every set and all else on the heap, and sizes the sets to come for so many regions. */
export function resetHeap(regionCount: i32): void {
  heap.reset();
  setBytes = 16 * max(2, (regionCount + 127) / 128);
}

/**
 * A set of regions, a bit for each. The reference is the address of the bits, which are read 128 at
 * a time as vectors, or 64 at a time as words. Places in a set are given in bytes: a word takes 8,
 * and a vector 16. Every set has two vectors or more, and most boards need no third, so loops
 * start at 32.
 */
@unmanaged
export class RegionSet {
  static empty(): RegionSet {
    const set = changetype<RegionSet>(heap.alloc(setBytes));
    set.clear();
    return set;
  }

  /** What a set takes of the heap. */
  static get cost(): i32 {
    return setBytes + OVERHEAD / 2;
  }

  @inline
  vector(at: i32): v128 {
    return load<v128>(this.address(at, 16));
  }

  @inline
  setVector(at: i32, bits: v128): void {
    store<v128>(this.address(at, 16), bits);
  }

  @inline
  addVector(at: i32, bits: v128): void {
    this.setVector(at, v128.or(this.vector(at), bits));
  }

  /** The regions from `8 * at` on. */
  @inline
  word(at: i32): u64 {
    return load<u64>(this.address(at, 8));
  }

  @inline
  has(region: i32): bool {
    return <bool>((this.word(8 * (region >> 6)) >> region) & 1);
  }

  @inline
  add(region: i32): void {
    const at = 8 * (region >> 6);
    store<u64>(this.address(at, 8), this.word(at) | ((<u64>1) << region));
  }

  @inline
  clear(): void {
    this.setVector(0, i64x2(0, 0));
    this.setVector(16, i64x2(0, 0));
    for (let at = 32, end = setBytes; at < end; at += 16) this.setVector(at, i64x2(0, 0));
  }

  @inline
  copy(source: RegionSet): void {
    this.setVector(0, source.vector(0));
    this.setVector(16, source.vector(16));
    for (let at = 32, end = setBytes; at < end; at += 16) {
      this.setVector(at, source.vector(at));
    }
  }

  @inline
  addAll(other: RegionSet): void {
    this.addVector(0, other.vector(0));
    this.addVector(16, other.vector(16));
    for (let at = 32, end = setBytes; at < end; at += 16) this.addVector(at, other.vector(at));
  }

  @inline
  meets(other: RegionSet): bool {
    let shared = v128.and(this.vector(0), other.vector(0));
    shared = v128.or(shared, v128.and(this.vector(16), other.vector(16)));
    for (let at = 32, end = setBytes; at < end; at += 16) {
      shared = v128.or(shared, v128.and(this.vector(at), other.vector(at)));
    }
    return v128.any_true(shared);
  }

  @inline
  contains(other: RegionSet): bool {
    let extra = v128.andnot(other.vector(0), this.vector(0));
    extra = v128.or(extra, v128.andnot(other.vector(16), this.vector(16)));
    for (let at = 32, end = setBytes; at < end; at += 16) {
      extra = v128.or(extra, v128.andnot(other.vector(at), this.vector(at)));
    }
    return !v128.any_true(extra);
  }

  count(): i32 {
    let total: u64 = 0;
    for (let at = 0, end = setBytes; at < end; at += 16) {
      total += popcnt(this.word(at)) + popcnt(this.word(at + 8));
    }
    return <i32>total;
  }

  /** The farthest of these regions that `other` lacks, or -1. */
  lastOutside(other: RegionSet): i32 {
    for (let at = setBytes - 8; at >= 0; at -= 8) {
      const bits = this.word(at) & ~other.word(at);
      if (bits !== 0) return 8 * at + 63 - <i32>clz(bits);
    }
    return -1;
  }

  @inline
  private address(at: i32, size: i32): usize {
    assert(at >= 0 && at + size <= setBytes);
    return changetype<usize>(this) + at;
  }
}

/** The nearest region in a word that was read at `at`. */
export function firstRegion(bits: u64, at: i32): i32 {
  return 8 * at + <i32>ctz(bits);
}
