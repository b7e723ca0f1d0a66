// Finds some order of presses that wins a lit-only board, or shows that there is none.
import { meter, type Work } from "../../../../core/work.ts";
import { type Cells, lowest, type Masks, stepsOfSet } from "./cell-sets.ts";

/** A goal, and a set of `size` presses that would reach it if any lamp could be pressed. */
export interface Aim {
  readonly goal: Cells;
  readonly presses: Cells;
  readonly size: number;
  /** No smaller set would. */
  readonly lowerBound: number;
}

interface Position {
  readonly lit: Cells;
  /** The presses of the aim that are still to be made an odd number of times. */
  readonly left: Cells;
  readonly parent?: Position;
  readonly move?: number;
}

/** Moves from a position that are yet to be tried. */
interface Lead {
  readonly from: Position;
  moves: Cells;
}

/** This many positions that were seen before count as one, so that a dead end pauses too. */
const REPEATS = 64;

/**
 * Visits positions, first those with the fewest presses left, and pauses at each. It gives the moves
 * to one of `ends`, last first, or nothing once every position that it can reach has been seen.
 */
function* explore(
  { flips, keyOf }: Masks,
  roots: readonly (readonly [Position, size: number])[],
  ends: readonly Cells[],
  movesIn: (lit: Cells) => Cells,
): Work<number[] | undefined> {
  const seen = new Set<number | string>();
  /** By the number of presses left after their moves. */
  const leads: Lead[][] = [];
  let size = Infinity;
  let repeats = 0;
  function enter(from: Position, left: number): void {
    const legal = movesIn(from.lit);
    for (const [after, moves] of [
      [left + 1, legal & ~from.left],
      [left - 1, legal & from.left],
    ] as const) {
      if (!moves) continue;
      leads[after] ??= [];
      leads[after].push({ from, moves });
      size = Math.min(size, after);
    }
  }
  for (const [root, left] of roots) {
    seen.add(keyOf(root.lit));
    enter(root, left);
  }
  while (size < leads.length) {
    const lead = leads[size]?.at(-1);
    if (!lead) {
      size++;
      continue;
    }
    const { from, moves } = lead;
    const move = lowest(moves);
    lead.moves = moves & (moves - 1n);
    if (!lead.moves) leads[size]!.pop();
    const lit = from.lit ^ flips[move]!;
    if (seen.size === seen.add(keyOf(lit)).size) {
      if (++repeats % REPEATS === 0) yield;
      continue;
    }
    const next = { lit, left: from.left ^ moves ^ lead.moves, parent: from, move };
    if (ends.includes(lit)) return trail(next);
    enter(next, size);
    yield;
  }
  return undefined;
}

function trail(end: Position): number[] {
  const moves: number[] = [];
  for (let at = end; at.parent; at = at.parent) moves.push(at.move!);
  return moves;
}

/** So many are explored under even the smallest memory limit. */
const FEWEST_POSITIONS = 2 ** 13;

/**
 * Explores forward from the start and back from the goals, in turn. A board with no solution
 * usually has few positions on one of the two sides.
 */
export function* findWin(
  masks: Masks,
  start: Cells,
  aims: readonly Aim[],
  memoryLimit: number,
): Work<number[] | "unsolvable" | "unknown"> {
  const isDue = meter();
  const { pressable, selfFlipping, flips } = masks;
  const bytesEach = 250 + flips.length / 2;
  const goals = aims.map(({ goal }) => goal);
  const rootAt = (lit: Cells, { presses, size }: Aim) => [{ lit, left: presses }, size] as const;
  const forward = explore(masks, [rootAt(start, aims[0]!)], goals, (lit) => lit & pressable);
  const ends = aims.map((aim) => rootAt(aim.goal, aim));
  const backward = explore(masks, ends, [start], (lit) => (lit ^ selfFlipping) & pressable);
  for (let held = 0; held < Math.max(FEWEST_POSITIONS, memoryLimit / bytesEach); held += 2) {
    const ahead = forward.next();
    if (ahead.done) return ahead.value?.reverse() ?? "unsolvable";
    const behind = backward.next();
    if (behind.done) return behind.value ?? "unsolvable";
    if (isDue(128 * stepsOfSet(flips.length))) yield;
  }
  return "unknown";
}
