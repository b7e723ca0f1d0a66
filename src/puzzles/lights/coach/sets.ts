// Where order does not matter, a run is a set: each move, as often as it is made, in ascending order.
import { type Line, NO_SOLUTION_YET, type Solve } from "../../../core/coach.ts";
import { countsOf } from "../../../core/counts.ts";
import { netMoves, undoing } from "../net.ts";
import { controlOf, type LightsBoard, lights, press } from "../rules.ts";
import { shortestSets } from "../solve/linear/listing.ts";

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

/** Compares the set that a run pressed with the nearest shortest one. Not where order matters. */
export async function compareSets(
  start: LightsBoard,
  moves: Line,
  solve: Solve<LightsBoard>,
): Promise<SetComparison> {
  const answer = await solve(start);
  if (answer.status === "unsolvable") throw new RangeError("The coach needs a solvable board.");
  if (answer.status === "unknown") throw new RangeError(NO_SOLUTION_YET);
  const pressed = netMoves(start, moves);
  const undone = pressed.flatMap((move) => undoing(start, move));
  const hasWon = lights.isSolved(press(start, pressed));
  const known = hasWon && pressed.length <= answer.moves.length ? pressed : answer.moves;
  const sets = shortestSets(start, known);
  const difference = (set: Line) => netMoves(start, [...undone, ...set]);
  const distances = (sets ?? []).map((set) => difference(set).length);
  const shortest = sets?.[distances.indexOf(distances.reduce((a, b) => Math.min(a, b)))] ?? known;
  const controlsOf = (line: Line) => countsOf(line.map((move) => controlOf(start, move).control));
  const kept = controlsOf(pressed);
  const circled = [...controlsOf(moves)].filter(
    ([control, count]) => count > (kept.get(control) ?? 0),
  );
  return {
    pressed,
    shortest,
    cancelled: circled.map(([control]) => control).sort((a, b) => a - b),
    quiet: hasWon ? difference(shortest) : [],
    isProven: sets !== undefined || shortest.length <= answer.lowerBound,
  };
}
