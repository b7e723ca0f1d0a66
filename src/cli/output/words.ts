import type { Solved } from "../../core/search.ts";

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** The number of a list's item, from index 0, as wide as that of the last. */
export const listNumber = (index: number, { length }: readonly unknown[]): string =>
  `${index + 1}.`.padStart(`${length}.`.length);

export function boundsOf({ lowerBound, moves }: Solved): string {
  return `${lowerBound} to ${moves.length}`;
}

/** What is known of a solution, whose `length` is given in the puzzle's own words. */
export function verdict(length: string, solution: Solved): string {
  if (solution.status === "optimal") return `Optimal: ${length}. No solution is shorter.`;
  return `Best found: ${length}. The search stopped early; the minimum is ${boundsOf(solution)}.`;
}
