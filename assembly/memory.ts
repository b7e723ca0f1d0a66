// The kernel has no heap. Tables are laid one after another, and are given back all at once.

/** An array with no length and no bounds checks. The reference is its address. */
@unmanaged
export class View<T> {
  @inline
  @operator("[]")
  get(index: i32): T {
    return load<T>(changetype<usize>(this) + <usize>index * sizeof<T>());
  }

  @inline
  @operator("[]=")
  set(index: i32, value: T): void {
    store<T>(changetype<usize>(this) + <usize>index * sizeof<T>(), value);
  }

  /** The same items, counted from `index`. */
  @inline
  from(index: i32): View<T> {
    return changetype<View<T>>(changetype<usize>(this) + <usize>index * sizeof<T>());
  }

  @inline
  copy(source: View<T>, length: i32): void {
    memory.copy(changetype<usize>(this), changetype<usize>(source), <usize>length * sizeof<T>());
  }

  /** The same bytes as items of another type. */
  @inline
  as<U>(): View<U> {
    return changetype<View<U>>(this);
  }

  @inline
  clear(length: i32): void {
    memory.fill(changetype<usize>(this), 0, <usize>length * sizeof<T>());
  }
}

const PAGE_BYTES = 65536;
let top: usize = 0;

export function bytesInUse(): i32 {
  return <i32>top;
}

/** Gives back all that was allocated since `bytesInUse` answered `mark`. */
export function release(mark: i32): void {
  top = mark;
}

/** Makes sure of room for `bytes` more, unless the host has none to give. */
export function reserve(bytes: i32): bool {
  const missing = (<i32>top + bytes) / PAGE_BYTES + 1 - memory.size();
  return missing <= 0 || memory.grow(missing) >= 0;
}

/** A table that holds leftovers until it is written. For a large one, `reserve` first. */
export function allocate<T>(length: i32): View<T> {
  const start = (max(top, __heap_base) + 15) & ~15;
  top = start + <usize>length * sizeof<T>();
  reserve(0);
  return changetype<View<T>>(start);
}

/** Room for objects of an unmanaged class, side by side. Gives the first. */
export function allocateRecords<T>(count: i32): T {
  return changetype<T>(allocate<u8>(count * offsetof<T>()));
}

/** What a table is until it is allocated. */
export function unset<T>(): View<T> {
  return changetype<View<T>>(0);
}
