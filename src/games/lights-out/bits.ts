import { meter, type Work } from "./work.ts";

/** A set of cells, 32 to a word. */
export type Bits = Int32Array;

export function toBits(cells: readonly number[], area: number): Bits {
  const bits = new Int32Array((area + 31) >> 5);
  for (const cell of cells) bits[cell >> 5]! |= 1 << cell;
  return bits;
}

/** In ascending order. */
export function toCells(bits: Bits): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < bits.length * 32; cell++) if (has(bits, cell)) cells.push(cell);
  return cells;
}

export function has(bits: Bits, cell: number): number {
  return (bits[cell >> 5]! >> cell) & 1;
}

/** Toggles `other` in `bits`, in place, and gives the number of cells then in it. */
export function toggle(bits: Bits, other: Bits): number {
  let count = 0;
  for (let index = 0; index < bits.length; index++) {
    let word = bits[index]! ^ other[index]!;
    bits[index] = word;
    word -= (word >>> 1) & 0x55555555;
    word = (word & 0x33333333) + ((word >>> 2) & 0x33333333);
    count += Math.imul((word + (word >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return count;
}

/** One step of elimination, in place: afterwards no row but `pivot` holds `cell`. */
export function isolate(rows: readonly Bits[], pivot: Bits, cell: number): void {
  for (const row of rows) if (row !== pivot && has(row, cell)) toggle(row, pivot);
}

/** Patterns that are joined by shared squares, and a mask of all their squares. */
interface Group {
  readonly patterns: Bits[];
  readonly squares: Bits;
}

/** Splits patterns into groups that share no square. Missing squares make many small ones. */
export function* groupsOf(
  patterns: readonly Bits[],
  maskOf = (pattern: Bits) => pattern,
): Work<Group[]> {
  const isDue = meter();
  let groups: Group[] = [];
  for (const pattern of patterns) {
    const mask = maskOf(pattern);
    const words = [...mask.keys()].filter((index) => mask[index]);
    const joined = { patterns: [pattern], squares: mask };
    groups = groups.filter((group) => {
      if (!words.some((index) => group.squares[index]! & mask[index]!)) return true;
      joined.patterns.push(...group.patterns);
      joined.squares = joined.squares.map((word, index) => word | group.squares[index]!);
      return false;
    });
    groups.push(joined);
    if (isDue(16 * mask.length + 4 * groups.length * words.length + joined.patterns.length)) yield;
  }
  return groups;
}
