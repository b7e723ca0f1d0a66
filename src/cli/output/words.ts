import type { Solved } from "../../core/search.ts";

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** The number of a list's item, from index 0, as wide as that of the last. */
export const listNumber = (index: number, { length }: readonly unknown[]): string =>
  `${index + 1}.`.padStart(`${length}.`.length);

/** A terminal gives these two columns each. */
const WIDE =
  /\p{ExtPict}(\p{EMod}|\u200d\p{ExtPict})*|[\p{sc=Hangul}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu;

export const widthOf = (text: string): number => text.replace(WIDE, "xx").length;

/** Each text, with the spaces that make it as wide as the widest. */
export function padded(texts: readonly string[]): string[] {
  const width = Math.max(...texts.map(widthOf));
  return texts.map((text) => text + " ".repeat(width - widthOf(text)));
}

export function boundsOf({ lowerBound, moves }: Solved): string {
  return `${lowerBound} to ${moves.length}`;
}

/** What is known of a solution, whose `length` is given in the puzzle's own words. */
export function verdict(length: string, solution: Solved): string {
  if (solution.status === "optimal") return `Optimal: ${length}. No solution is shorter.`;
  return `Best found: ${length}. The search stopped early; the minimum is ${boundsOf(solution)}.`;
}
