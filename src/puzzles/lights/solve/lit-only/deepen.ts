// Iterative deepening for lit-only. The squares that a win presses an odd number of times are a
// solution of the linear system, and all its other presses come in pairs.
import { mapSlowly, meter, type Work } from "../../../../core/work.ts";
import { type Cells, listOf, lowest, type Masks, stepsOfSet } from "./cell-sets.ts";

/** A linear solution as a search follows it: what is `left` of it, and the pairs that it can spare. */
interface Plan {
  readonly left: Cells;
  readonly spare: number;
}

function parity(cells: Cells): number {
  let odd = 0;
  for (let rest = cells; rest; rest &= rest - 1n) odd ^= 1;
  return odd;
}

/** Looks for wins of one length after another, among those that follow one of `solutions`. */
export function* deepening(
  masks: Masks,
  start: Cells,
  solutions: readonly Cells[],
  memoryLimit: number,
): Work<(length: number) => Work<number[] | undefined>> {
  const { pressable, flips, selfFlipping, keyOf } = masks;
  const isDue = meter();
  const setSteps = stepsOfSet(flips.length);
  const near = flips.map((cells) => cells & pressable);
  let isMutual = (pressable & ~selfFlipping) === 0n;
  for (const move of listOf(pressable)) {
    for (const other of listOf(flips[move]! & pressable)) {
      const bit = 1n << BigInt(move);
      isMutual &&= (flips[other]! & bit) !== 0n;
      near[other]! |= bit;
      if (isDue(8 * setSteps)) yield;
    }
  }

  /**
   * Where neighbors flip each other, of any two that are pressed, just one flips the other before
   * its turn. Each must be lit at its turn, so the neighboring pairs and the unlit squares of a set
   * must be equally odd. If they are not, the pairs of spare presses must be odd in number.
   */
  function isOdd(lit: Cells, set: Cells): number {
    let counted = set & ~lit;
    for (let rest = set; rest; ) {
      const cell = lowest(rest);
      rest &= rest - 1n;
      counted ^= flips[cell]! & rest;
    }
    return parity(counted);
  }

  /** With nothing to spare, parts of a set that do not touch are independent: one may go first. */
  function firstPart(lit: Cells, left: Cells): Cells {
    let first = 0n;
    for (let rest = left; rest; ) {
      let part = 0n;
      for (let edge = rest & -rest; edge; edge &= ~part) {
        part |= edge & -edge;
        edge |= near[lowest(edge)]! & rest;
      }
      if (!(part & lit) || (isMutual && isOdd(lit, part))) return 0n;
      first ||= part;
      rest ^= part;
    }
    return first;
  }

  /** For positions seen, a number of presses that is too few. */
  const tooFew = new Map<number | string, number>();

  function* visit(lit: Cells, plans: readonly Plan[], length: number): Work<number[] | undefined> {
    if (length === 0) return [];
    let [planned, others] = [0n, 0n];
    for (const { left, spare } of plans) {
      planned |= spare ? left : firstPart(lit, left);
      if (spare) others = pressable;
      if (isDue(8 * length * setSteps)) yield;
    }
    if (!(lit & (planned | others))) return undefined;
    if (tooFew.size * (64 + flips.length / 4) < memoryLimit) tooFew.set(keyOf(lit), length);
    for (const move of [...listOf(lit & planned), ...listOf(lit & others & ~planned)]) {
      const after = lit ^ flips[move]!;
      if (isDue((4 + plans.length) * setSteps)) yield;
      if (tooFew.get(keyOf(after))! >= length - 1) continue;
      const bit = 1n << BigInt(move);
      const followed = plans
        .map(({ left, spare }) => ({ left: left ^ bit, spare: left & bit ? spare : spare - 1 }))
        .filter(({ spare }) => spare >= 0);
      const rest = yield* visit(after, followed, length - 1);
      if (rest) return [move, ...rest];
    }
    return undefined;
  }

  const sized = yield* mapSlowly(solutions, 4 * flips.length, (left) => ({
    left,
    size: left.toString(2).replaceAll("0", "").length,
  }));

  /** A win of just `length` presses. No shorter one may exist. */
  return function* winOf(length: number): Work<number[] | undefined> {
    const plans: Plan[] = [];
    for (const { left, size } of sized) {
      const spare = (length - size) / 2;
      const fits = spare >= 0 && Number.isInteger(spare);
      if (fits && (!isMutual || spare % 2 === isOdd(start, left))) plans.push({ left, spare });
      if (isDue(fits ? 8 * length * setSteps : 4)) yield;
    }
    return plans.length > 0 ? yield* visit(start, plans, length) : undefined;
  };
}
