// A count for each move, modulo the number of states, packed for speed: a bit for each with two
// states, and a byte with more.
import { countBits } from "../../../../core/bits.ts";
import { meter, type Work } from "../../../../core/work.ts";

export type Row = Int32Array;

const ONES = 0x01010101;

/** From a list that names each move as often as it is made. */
export function toRow(states: number, moves: readonly number[], length: number): Row {
  const row = new Int32Array(Math.ceil(length / (states === 2 ? 32 : 4)));
  for (const move of moves) {
    if (states === 2) row[move >> 5]! |= 1 << move;
    else row[move >> 2]! += 1 << (move << 3);
  }
  return row;
}

/** In ascending order. */
export function toMoves(states: number, row: Row): number[] {
  const moves: number[] = [];
  const length = lengthOf(states, row);
  for (let move = 0; move < length; move++) {
    for (let count = countAt(states, row, move); count > 0; count--) moves.push(move);
  }
  return moves;
}

export const lengthOf = (states: number, row: Row): number => row.length * (states === 2 ? 32 : 4);

/** The count of a move in two states. */
export const has = (row: Row, move: number): number => (row[move >> 5]! >> move) & 1;

export function countAt(states: number, row: Row, move: number): number {
  return states === 2 ? has(row, move) : (row[move >> 2]! >> (move << 3)) & 0xff;
}

/** Writes `a + b` to `out`, which may be one of them, and gives its weight: the presses in all. */
export function sum(states: number, out: Row, a: Row, b: Row): number {
  let weight = 0;
  if (states === 2) {
    for (let index = 0; index < out.length; index++) {
      const word = a[index]! ^ b[index]!;
      out[index] = word;
      weight += countBits(word);
    }
    return weight;
  }
  // Adding this sets bit 6 of just those bytes that have reached `states`.
  const lift = (64 - states) * ONES;
  for (let index = 0; index < out.length; index++) {
    let word = a[index]! + b[index]!;
    word -= (((word + lift) >> 6) & ONES) * states;
    out[index] = word;
    weight += Math.imul(word, ONES) >>> 24;
  }
  return weight;
}

/** Adds `other` to a row of two states, in place, and gives its weight. */
export const toggle = (row: Row, other: Row): number => sum(2, row, row, other);

export function weigh(states: number, row: Row): number {
  return sum(states, row, row, new Int32Array(row.length));
}

export function times(states: number, row: Row, factor: number): Row {
  const product = new Int32Array(row.length);
  for (let step = 0; step < factor; step++) sum(states, product, product, row);
  return product;
}

/** A mask that covers each move which the row makes. */
function maskOf(states: number, row: Row): Row {
  return states === 2 ? row : row.map((word) => (((word + 63 * ONES) >> 6) & ONES) * 63);
}

export const gcd = (a: number, b: number): number => (b ? gcd(b, a % b) : a);

/** Whether adding `count` again and again reaches every state. */
export const isUnit = (states: number, count: number): boolean => gcd(states, count) === 1;

/** One step of elimination, in place: afterwards only `pivot`, a unit there, makes `move`. */
export function clear(states: number, rows: readonly Row[], pivot: Row, move: number): void {
  for (const row of rows) {
    while (row !== pivot && countAt(states, row, move)) sum(states, row, row, pivot);
  }
}

/** Euclid's algorithm, in place: afterwards just one of the rows makes `move`, if any did. */
export function gather(states: number, rows: readonly Row[], move: number): Row | undefined {
  const divisor = (row: Row) => gcd(states, countAt(states, row, move));
  let pivot: Row | undefined;
  for (const row of rows) {
    if (!countAt(states, row, move)) continue;
    if (!pivot) {
      pivot = row;
      continue;
    }
    const least = gcd(divisor(pivot), divisor(row));
    while (divisor(pivot) !== least) sum(states, pivot, pivot, row);
    clear(states, [row], pivot, move);
  }
  return pivot;
}

/** Patterns that are joined by shared moves, and a mask of all their moves. */
interface Group {
  readonly patterns: Row[];
  mask: Row;
}

/** Splits patterns into groups that share no move, smallest first. Holes make many small ones. */
export function* groupsOf(states: number, patterns: readonly Row[]): Work<Group[]> {
  const isDue = meter();
  let groups: Group[] = [];
  for (const pattern of patterns) {
    const mask = maskOf(states, pattern);
    const words = [...mask.keys()].filter((index) => mask[index]);
    const joined = { patterns: [pattern], mask };
    groups = groups.filter((group) => {
      if (!words.some((index) => group.mask[index]! & mask[index]!)) return true;
      joined.patterns.push(...group.patterns);
      joined.mask = joined.mask.map((word, index) => word | group.mask[index]!);
      return false;
    });
    groups.push(joined);
    if (isDue(16 * mask.length + 4 * groups.length * words.length + joined.patterns.length)) yield;
  }
  return groups.sort((a, b) => a.patterns.length - b.patterns.length);
}
