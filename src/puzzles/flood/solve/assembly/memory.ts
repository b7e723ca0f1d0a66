// The heap only grows, and is given back all at once when the next board comes.

const PAGE_BYTES = 65536;
/** About what the heap adds to the size of an object. */
export const OVERHEAD = 32;

/** A share of the memory limit. Whatever grows with the search asks for its bytes first. */
export class MemoryBudget {
  constructor(private bytesLeft: i64) {}

  /** False if the share is spent, or the host has no more to give. */
  take(bytes: i64): bool {
    if (bytes > this.bytesLeft) return false;
    const missing = <i32>((<i64>heap.alloc(0) + bytes) / PAGE_BYTES) + 1 - memory.size();
    if (missing > 0 && memory.grow(missing) < 0) return false;
    this.bytesLeft -= bytes;
    return true;
  }
}
