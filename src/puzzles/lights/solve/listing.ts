// What listing a board's solutions tells at once, where they are few. Game pages need no other method.
import type { Line } from "../../../core/coach.ts";
import { range } from "../../../core/grid.ts";
import { kindOf, type LightsBoard, moveCount } from "../rules.ts";
import { linearOf, stepsOwed } from "./linear.ts";
import { sum, toMoves, toRow } from "./rows.ts";
import { chainOf, odometer, sizeOf } from "./walk.ts";
import { atOnce, within } from "./work.ts";

/** Every solution is looked at, up to this many, and this many counts of presses in them all. */
const LISTED = 2 ** 16;
const LISTED_COUNTS = 2 ** 25;

/** Nothing, where order matters or the elimination takes long. */
const quickSystem = (board: LightsBoard) =>
  kindOf(board) === "sequence" ? undefined : within(0, linearOf(board));

/** Every shortest solution, found from any solution, unless there are too many to look at. */
export function shortestSets(board: LightsBoard, line: Line): Line[] | undefined {
  const [states, length] = [board.states, moveCount(board)];
  const kernel = quickSystem(board)?.kernel;
  if (!kernel || kernel.length ** 2 * length > LISTED_COUNTS) return undefined;
  const patterns = kernel.map((pattern) => toRow(states, pattern, length));
  const chain = atOnce(chainOf(states, patterns, range(length)));
  if (sizeOf(chain) > Math.min(LISTED, LISTED_COUNTS / length)) return undefined;
  const presses = toRow(states, line, length);
  const next = odometer(chain);
  let sets = [line];
  for (let pattern = next(); pattern; pattern = next()) {
    const weight = sum(states, presses, presses, pattern);
    if (weight < sets[0]!.length) sets = [];
    if (weight <= (sets[0]?.length ?? weight)) sets.push(toMoves(states, presses));
  }
  return sets;
}

/** Nothing, where only a search can tell. */
export function isSolvable(board: LightsBoard): boolean | undefined {
  const system = quickSystem(board);
  return system && system.pressesFor(stepsOwed(board)) !== undefined;
}

/** The proven par of a solvable board, where that is instant. */
export function quickPar(board: LightsBoard): number | undefined {
  const presses = quickSystem(board)?.pressesFor(stepsOwed(board));
  return presses && shortestSets(board, presses)?.[0]?.length;
}
