// What listing a board's solutions tells at once, where they are few. Game pages need no other method.
import type { Line } from "../../../../core/coach.ts";
import { range } from "../../../../core/grid.ts";
import { atOnce, within } from "../../../../core/work.ts";
import { netMoves } from "../../net.ts";
import { controlCount, isTwoWay, kindOf, type LightsBoard } from "../../rules.ts";
import { withRules } from "../../variant.ts";
import { countAt, type Row, sum, times, toMoves, toRow } from "./rows.ts";
import { linearOf, stepsOwed } from "./system.ts";
import { chainOf, odometer, sizeOf } from "./walk.ts";

/** Every solution is looked at, up to this many, and this many counts of presses in them all. */
const LISTED = 2 ** 16;
const LISTED_COUNTS = 2 ** 25;

/** Of the forward moves alone. Nothing, where order matters or the elimination takes long. */
function quickSystem(board: LightsBoard) {
  if (kindOf(board) === "sequence") return undefined;
  return within(0, linearOf(isTwoWay(board) ? withRules(board, { twoWay: false }) : board));
}

/** The throws that a row takes, where each switch goes the shorter way. */
function twoWayWeight(states: number, row: Row, length: number): number {
  let weight = 0;
  for (let control = 0; control < length; control++) {
    const count = countAt(states, row, control);
    weight += Math.min(count, states - count);
  }
  return weight;
}

/** Every shortest solution, found from any solution, unless there are too many to look at. */
export function shortestSets(board: LightsBoard, line: Line): Line[] | undefined {
  const [states, length] = [board.states, controlCount(board)];
  const kernel = quickSystem(board)?.kernel;
  if (!kernel || kernel.length ** 2 * length > LISTED_COUNTS) return undefined;
  const patterns = kernel.map((pattern) => toRow(states, pattern, length));
  const chain = atOnce(chainOf(states, patterns, range(length)));
  if (sizeOf(chain) > Math.min(LISTED, LISTED_COUNTS / length)) return undefined;
  const forward = line.filter((move) => move < length);
  const backward = line.filter((move) => move >= length).map((move) => move - length);
  const presses = times(states, toRow(states, backward, length), states - 1);
  sum(states, presses, presses, toRow(states, forward, length));
  const next = odometer(chain);
  let sets = [netMoves(board, line)];
  for (let pattern = next(); pattern; pattern = next()) {
    const total = sum(states, presses, presses, pattern);
    const weight = isTwoWay(board) ? twoWayWeight(states, presses, length) : total;
    if (weight < sets[0]!.length) sets = [];
    if (weight <= (sets[0]?.length ?? weight)) sets.push(netMoves(board, toMoves(states, presses)));
  }
  return sets;
}

/** Every shortest solution of a solvable board, where that is instant. */
export function quickSets(board: LightsBoard): Line[] | undefined {
  const presses = quickSystem(board)?.pressesFor(stepsOwed(board));
  return presses && shortestSets(board, presses);
}

/** Nothing, where only a search can tell. */
export function isSolvable(board: LightsBoard): boolean | undefined {
  const system = quickSystem(board);
  return system && system.pressesFor(stepsOwed(board)) !== undefined;
}

/** The proven par of a solvable board, where that is instant. */
export const quickPar = (board: LightsBoard): number | undefined => quickSets(board)?.[0]?.length;
