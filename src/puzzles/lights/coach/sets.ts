// Where order does not matter, a run is a set: each move, as often as it is made, in ascending order.
import { type Line, NO_SOLUTION_YET, type Solve } from "../../../core/coach.ts";
import { type LightsBoard, lights, press } from "../rules.ts";
import { shortestSets } from "../solve/listing.ts";

/** A run as a set, beside a shortest set. */
export interface SetComparison {
  /** What is left of the run once the presses that came full circle are taken out. */
  readonly pressed: Line;
  /** The shortest solution nearest to `pressed`, where the quiet patterns are few enough to try. */
  readonly shortest: Line;
  /** The moves that came full circle, once each. */
  readonly cancelled: Line;
  /** The quiet pattern that turns `pressed` into a shorter solution. Empty if the run did not win. */
  readonly quiet: Line;
  /** False if a set shorter than `shortest` might exist. */
  readonly isProven: boolean;
}

/** A move made as often as the lamps have states is not made at all. */
export function cancel(moves: Line, states: number): number[] {
  const kept: number[] = [];
  for (const move of moves.toSorted((a, b) => a - b)) {
    if (kept[kept.length - states + 1] === move) kept.length -= states - 1;
    else kept.push(move);
  }
  return kept;
}

/** Compares the set that a run pressed with the nearest shortest one. Not for lit-only. */
export async function compareSets(
  start: LightsBoard,
  moves: Line,
  solve: Solve<LightsBoard>,
): Promise<SetComparison> {
  const answer = await solve(start);
  if (answer.status === "unsolvable") throw new RangeError("The coach needs a solvable board.");
  if (answer.status === "unknown") throw new RangeError(NO_SOLUTION_YET);
  const { states } = start;
  const pressed = cancel(moves, states);
  const undone = pressed.flatMap((move) => Array(states - 1).fill(move));
  const hasWon = lights.isSolved(press(start, pressed));
  const known = hasWon && pressed.length <= answer.moves.length ? pressed : answer.moves;
  const sets = shortestSets(start, known);
  const difference = (set: Line) => cancel([...undone, ...set], states);
  const distances = (sets ?? []).map((set) => difference(set).length);
  const shortest = sets?.[distances.indexOf(distances.reduce((a, b) => Math.min(a, b)))] ?? known;
  const sorted = moves.toSorted((a, b) => a - b);
  const circled = sorted.filter((move, index) => sorted[index + states - 1] === move);
  return {
    pressed,
    shortest,
    cancelled: [...new Set(circled)],
    quiet: hasWon ? difference(shortest) : [],
    isProven: sets !== undefined || shortest.length <= answer.lowerBound,
  };
}
