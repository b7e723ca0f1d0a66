// Every list here names a cell or a press as often as it counts.

import { meter, type Work } from "../../../../core/work.ts";
import type { Effects } from "../../rules.ts";
import { gcd } from "./rows.ts";

export interface System {
  readonly effects: Effects;
  /** Enough quiet patterns, the presses that together change nothing, to make all others. */
  readonly kernel: readonly (readonly number[])[];
  /** Some presses that step exactly these cells, if any do. */
  pressesFor(cells: readonly number[]): number[] | undefined;
}

/** An index and a count, packed in one number: a large system holds millions of them. */
type Term = number;
const COUNT_BITS = 6;
const COUNT_MASK = 2 ** COUNT_BITS - 1;
const term = (index: number, count: number): Term => (index << COUNT_BITS) | count;

/** A press, or none, together with the earlier rows that it `uses`, and the cells that they step. */
interface Mix {
  readonly press: number | undefined;
  readonly uses: readonly Term[];
  readonly cells: readonly Term[];
}

/** Steps before the first pause: enough for any plain board, which so has an answer at every pause. */
const HEAD_START = 2 ** 24;
/** Terms in all the rows, at 8 bytes each, past which the elimination gives up. */
const MOST_TERMS = 2 ** 26;

/**
 * Elimination modulo any number of states, as a chase: the first wrong cell is put right by a pivot
 * that steps no earlier one. Most presses are pivots as they stand, so the rows stay sparse.
 * Where the number of states is not prime, a pivot may step its cell by a divisor of that number.
 * Then some multiple of it leaves the cell alone and still steps others, and is a row of its own: a
 * Howell form. It gives nothing if the rows outgrow the memory.
 */
export function* eliminate(
  effects: Effects,
  presses: readonly number[],
  area: number,
  states: number,
): Work<System | undefined> {
  const rows: Mix[] = [];
  const pivotAt = new Int32Array(area).fill(-1);
  const work = new Int32Array(area);
  /** How far the pivot of each cell steps it. */
  const leads = new Uint8Array(area);
  /** At `lead * states + wrong`, how many steps of `lead` take `wrong` to 0, or 0 if none do. */
  const quotients = new Uint8Array(states * states);
  for (let count = states - 1; count > 0; count--) {
    for (let lead = 1; lead < states; lead++) {
      quotients[lead * states + ((lead * (states - count)) % states)] = count;
    }
  }
  let steps = 0;
  let terms = 0;

  /** Adds each of the terms, `times` times, to its place in `sums`. */
  function add(sums: Int32Array, list: readonly Term[], times: number): void {
    for (let at = 0; at < list.length; at++) {
      sums[list[at]! >> COUNT_BITS]! += times * (list[at]! & COUNT_MASK);
    }
    steps += list.length;
  }

  /** Adds a row to the work, and gives the last cell that it steps. */
  function take(index: number, times: number): number {
    const { cells } = rows[index]!;
    add(work, cells, times);
    return cells[cells.length - 1]! >> COUNT_BITS;
  }

  /** Chases what `stepped` and `uses` do, until a wrong cell has no pivot that puts it right. */
  function reduce(press: number | undefined, stepped: readonly number[], uses: Term[]): Mix {
    const cells: Term[] = [];
    // With no press, the chase undoes what it is given, so it is given the opposite.
    const step = press === undefined ? states - 1 : 1;
    let first = uses.length > 0 ? 0 : area;
    let last = -1;
    for (const cell of stepped) {
      work[cell]! += step;
      first = Math.min(first, cell);
      last = Math.max(last, cell);
    }
    for (const use of uses) last = Math.max(last, take(use >> COUNT_BITS, use & COUNT_MASK));
    for (let cell = first; cell <= last; cell++) {
      if (!work[cell]) continue;
      const wrong = states === 2 ? work[cell]! & 1 : work[cell]! % states;
      if (wrong) {
        const index = cells.length > 0 ? -1 : pivotAt[cell]!;
        const count = index < 0 ? 0 : quotients[leads[cell]! * states + wrong]!;
        if (count) {
          uses.push(term(index, count));
          last = Math.max(last, take(index, count));
        } else cells.push(term(cell, wrong));
      }
      work[cell] = 0;
    }
    steps += stepped.length + Math.max(0, last - first);
    return { press, uses, cells };
  }

  // Allocating these anew would take longer than solving a small board.
  let taken = new Int32Array(0);
  const counts = new Int32Array(effects.length);

  /** The presses that a mix stands for, in ascending order. */
  function expand({ press, uses }: Mix): number[] {
    taken = taken.length < rows.length ? new Int32Array(2 * rows.length) : taken.fill(0);
    counts.fill(0);
    if (press !== undefined) counts[press] = 1;
    add(taken, uses, 1);
    for (let index = rows.length - 1; index >= 0; index--) {
      const count = taken[index] && taken[index]! % states;
      if (!count) continue;
      const row = rows[index]!;
      if (row.press !== undefined) counts[row.press]! += count;
      add(taken, row.uses, count);
    }
    const found: number[] = [];
    for (let each = 0; each < counts.length; each++) {
      for (let count = counts[each]! && counts[each]! % states; count > 0; count--)
        found.push(each);
    }
    steps += rows.length + counts.length + found.length;
    return found;
  }

  const kernel: number[][] = [];
  /** Multiples of rows that have yet to be reduced, as `uses`. */
  const waiting: Term[][] = [];

  function insert(mix: Mix): void {
    if (mix.cells.length === 0) {
      kernel.push(expand(mix));
      terms += kernel.at(-1)!.length;
      return;
    }
    terms += mix.cells.length + mix.uses.length;
    const cell = mix.cells[0]! >> COUNT_BITS;
    const old = pivotAt[cell]!;
    const index = rows.push(mix) - 1;
    const lead = mix.cells[0]! & COUNT_MASK;
    const divisor = gcd(states, lead);
    const least = gcd(divisor, leads[cell]!);
    // With six states, steps of 2 and of 3 make a step of 5 together.
    if (divisor > least) {
      waiting.push([term(index, 1), term(old, 1)]);
      return;
    }
    pivotAt[cell] = index;
    leads[cell] = lead;
    if (old >= 0) waiting.push([term(old, 1)]);
    if (least > 1) waiting.push([term(index, states / least)]);
  }

  // From the bottom up, so that the pivot of a cell is the press under it.
  const left = [...presses];
  const isDue = meter(HEAD_START);
  while (left.length + waiting.length > 0) {
    steps = 0;
    const press = waiting.length > 0 ? undefined : left.pop();
    insert(reduce(press, press === undefined ? [] : effects[press]!, waiting.pop() ?? []));
    if (terms > MOST_TERMS) return undefined;
    if (isDue(steps)) yield;
  }
  return {
    effects,
    kernel,
    pressesFor(stepped) {
      const mix = reduce(undefined, stepped, []);
      return mix.cells.length > 0 ? undefined : expand(mix);
    },
  };
}
