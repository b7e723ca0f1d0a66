// Daily boards and stored keys depend on every bit of this file: its output must never change.

/** Gives a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

/** FNV-1a over UTF-16 units. Another `basis` gives another hash. */
export function hash(text: string, basis = 0x811c9dc5): number {
  let state = basis;
  for (let index = 0; index < text.length; index++) {
    state = Math.imul(state ^ text.charCodeAt(index), 0x01000193);
  }
  return state >>> 0;
}

/** A counter passed through an integer mixer, so that every engine draws the same numbers. */
export function seeded(seed: string): Random {
  let counter = hash(seed);
  return (bound) => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) % bound;
  };
}

export const pick = <T>(items: readonly T[], random: Random): T => items[random(items.length)]!;

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = random(last + 1);
    [result[last], result[other]] = [result[other]!, result[last]!];
  }
  return result;
}
