// With stops nothing wraps, so the throws of a solution solve a linear system in whole numbers.
import { range } from "../../../../core/grid.ts";
import { controlCount, goalAt, type LightsBoard, lampsOf, stepsOf } from "../../rules.ts";

/** What holds in whole numbers holds modulo a prime. Under 2^26, products are exact. */
const PRIME = 67_108_859;

const reduced = (value: number) => value - Math.round(value / PRIME) * PRIME;

function inverse(value: number): number {
  let [a, b, x, y] = [value + PRIME, PRIME, 1, 0];
  while (b) {
    const quotient = Math.floor(a / b);
    [a, b, x, y] = [b, a - quotient * b, y, x - quotient * y];
  }
  return x;
}

/**
 * For each switch whose count the system fixes, its forward throws less its backward ones, so that
 * no solution throws it less often. A fraction comes out huge. Nothing, if the system has no solution.
 */
export function netThrows(board: LightsBoard): Map<number, number> | undefined {
  const steps = range(controlCount(board)).map((move) => stepsOf(board, move));
  // Where any one state is the goal, a last unknown steps every lamp.
  const rows = lampsOf(board).map((cell) => [
    ...steps.map((each) => each.get(cell) ?? 0),
    board.goal === "same" ? 1 : 0,
    goalAt(board, cell) - board.cells[cell]!,
  ]);
  const pivots = new Map<number, number[]>();
  for (const row of rows) {
    const column = row.findIndex(Boolean);
    if (column < 0) continue;
    if (column === row.length - 1) return undefined;
    const scale = inverse(row[column]!);
    for (let at = 0; at < row.length; at++) row[at] = reduced(row[at]! * scale);
    for (const other of rows) {
      const factor = other[column]!;
      if (other === row || !factor) continue;
      for (let at = 0; at < row.length; at++) other[at] = reduced(other[at]! - factor * row[at]!);
    }
    pivots.set(column, row);
  }
  const throws = new Map<number, number>();
  for (const [column, row] of pivots) {
    const isFixed = row.slice(0, -1).filter(Boolean).length === 1;
    if (isFixed && column < steps.length) throws.set(column, row.at(-1)!);
  }
  return throws;
}
