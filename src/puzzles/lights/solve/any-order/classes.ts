import { range, type Size } from "../../../../core/grid.ts";
import { type Meter, meter, type Work } from "../../../../core/work.ts";
import type { System } from "../linear/elimination.ts";
import { has, type Row, toggle } from "../linear/rows.ts";
import { type Best, offer } from "../linear/walk.ts";
import { informationSet } from "./information-sets.ts";

/** The three ways to split the four classes into two halves: the first two, and the last two. */
const SPLITS = [
  [0, 3, 1, 2],
  [0, 1, 2, 3],
  [0, 2, 1, 3],
];

/** An entry in each of a class's two tables. */
const BYTES_PER_VALUE = 6;

/** The squares of one parity of row and column. A quiet pattern's value is its bits on `keys`. */
interface Class {
  readonly cells: readonly number[];
  readonly keys: readonly number[];
  /** For each key, the quiet pattern that holds it and no other key of this half. */
  readonly patterns: readonly Row[];
}

interface WeighedClass extends Class {
  /** For each value, the presses in this class once a pattern of that value is toggled. */
  readonly weights: Int16Array;
  readonly lightest: number;
  valuesOf(weight: number): number[];
}

/** The classes, so ordered that in each half any two values name exactly one quiet pattern. */
function* findClasses({ width, height }: Size, basis: readonly Row[]): Work<Class[] | undefined> {
  const setOf = (cells: readonly number[]) => informationSet(2, basis[0]!, basis, cells, []);
  const parityOf = (cell: number) => (Math.floor(cell / width) % 2) * 2 + ((cell % width) % 2);
  const all: Omit<Class, "patterns">[] = [];
  for (const parity of range(4)) {
    const cells = range(width * height).filter((cell) => parityOf(cell) === parity);
    all.push({ cells, keys: (yield* setOf(cells)).moves });
  }
  for (const split of SPLITS) {
    const classes: Class[] = [];
    for (const at of [0, 2]) {
      const [a, b] = [all[split[at]!]!, all[split[at + 1]!]!];
      const { patterns } = yield* setOf([...a.keys, ...b.keys]);
      if (a.keys.length + b.keys.length !== basis.length || patterns.length < basis.length) break;
      classes.push({ ...a, patterns: patterns.slice(0, a.keys.length) });
      classes.push({ ...b, patterns: patterns.slice(a.keys.length) });
    }
    if (classes.length === 4) return classes;
  }
  return undefined;
}

/** They depend on the quiet patterns alone, so boards that share those share them. */
const knownClasses = new WeakMap<object, Class[] | undefined>();

/** Weighs all of a class's values at once, by a Walsh–Hadamard transform. */
function* weigh(part: Class, start: Row, isDue: Meter): Work<WeighedClass> {
  const weights = new Int16Array(1 << part.keys.length);
  for (const cell of part.cells) {
    const column = part.patterns.reduce((bits, row, bit) => bits | (has(row, cell) << bit), 0);
    weights[column]! += has(start, cell) ? 1 : -1;
  }
  for (let stride = 1; stride < weights.length; stride *= 2) {
    butterflies(weights, stride);
    if (isDue(2 * weights.length)) yield;
  }
  const { heads, next } = link(weights, part.cells.length);
  return {
    ...part,
    weights,
    lightest: heads.findIndex((value) => value >= 0),
    valuesOf(weight) {
      const values: number[] = [];
      for (let value = heads[weight] ?? -1; value >= 0; value = next[value]!) values.push(value);
      return values;
    },
  };
}

function butterflies(table: Int16Array, stride: number): void {
  for (let low = 0; low < table.length; low = (low + stride + 1) & ~stride) {
    const other = table[low + stride]!;
    table[low + stride] = table[low]! - other;
    table[low]! += other;
  }
}

/** Turns each "pressed minus unpressed" into a weight, and chains the values of equal weight. */
function link(weights: Int16Array, size: number): { heads: Int32Array; next: Int32Array } {
  const heads = new Int32Array(size + 1).fill(-1);
  const next = new Int32Array(weights.length);
  for (let value = 0; value < weights.length; value++) {
    const weight = (weights[value]! + size) >> 1;
    weights[value] = weight;
    next[value] = heads[weight]!;
    heads[weight] = value;
  }
  return { heads, next };
}

/** For each of these values of one class, the value of its pattern in a class of the other half. */
function project(values: readonly number[], from: Class, to: Class): number[] {
  const images = from.patterns.map((pattern) =>
    to.keys.reduce((bits, key, bit) => bits | (has(pattern, key) << bit), 0),
  );
  return values.map((value) =>
    images.reduce((sum, image, bit) => sum ^ (image & -((value >> bit) & 1)), 0),
  );
}

/** Tries every solution with exactly `level` presses in the first two classes. */
function* visit(
  best: Best,
  start: Row,
  classes: readonly WeighedClass[],
  level: number,
  isDue: Meter,
): Work {
  const [a, b, c, d] = classes as [WeighedClass, WeighedClass, WeighedClass, WeighedClass];
  for (let inA = a.lightest; inA + b.lightest <= level; inA++) {
    const [ofA, ofB] = [a.valuesOf(inA), b.valuesOf(level - inA)];
    if (ofA.length === 0 || ofB.length === 0) continue;
    const [ac, ad] = [project(ofA, a, c), project(ofA, a, d)];
    const [bc, bd] = [project(ofB, b, c), project(ofB, b, d)];
    for (let i = 0; i < ofA.length; i++) {
      if (isDue(4 * (ofB.length + a.keys.length))) yield;
      for (let j = 0; j < ofB.length; j++) {
        const weight = level + c.weights[ac[i]! ^ bc[j]!]! + d.weights[ad[i]! ^ bd[j]!]!;
        if (weight >= best.weight) continue;
        const presses = start.slice();
        for (const [bit, row] of a.patterns.entries())
          if ((ofA[i]! >> bit) & 1) toggle(presses, row);
        for (const [bit, row] of b.patterns.entries())
          if ((ofB[j]! >> bit) & 1) toggle(presses, row);
        offer(best, presses, weight);
      }
    }
  }
}

/**
 * Finds the lightest solution by visiting each half's values in rising weight. A solution not yet
 * seen is at least as heavy as both levels together. Gives false if the method does not apply.
 */
export function* searchClasses(
  best: Best,
  { kernel }: System,
  basis: readonly Row[],
  size: Size,
  memoryLimit: number,
): Work<boolean> {
  const fits = (values: number) => values * BYTES_PER_VALUE <= memoryLimit;
  // Four tables are smallest when each has half of the dimension.
  if (!fits(4 * 2 ** (basis.length / 2))) return false;
  if (!knownClasses.has(kernel)) knownClasses.set(kernel, yield* findClasses(size, basis));
  const found = knownClasses.get(kernel);
  if (!found || !fits(found.reduce((sum, { keys }) => sum + 2 ** keys.length, 0))) return false;

  const start = best.presses;
  const isDue = meter();
  const classes: WeighedClass[] = [];
  for (const part of found) classes.push(yield* weigh(part, start, isDue));
  const halves = [classes, classes.toReversed()];
  const levels = halves.map(([a, b]) => a!.lightest + b!.lightest);
  for (let side = 0; ; side ^= 1) {
    best.lowerBound = Math.max(best.lowerBound, levels[0]! + levels[1]!);
    if (best.lowerBound >= best.weight) return true;
    yield* visit(best, start, halves[side]!, levels[side]!++, isDue);
  }
}
