// Any board as a linear system modulo its number of states. Every list here names a lamp or a move
// as often as it counts.

import { atOnce, meter, type Work } from "../../../../core/work.ts";
import {
  type Effects,
  effectOf,
  goalAt,
  isLamp,
  type LightsBoard,
  lampsOf,
  moveCount,
  movesOf,
} from "../../rules.ts";
import { eliminate, type System } from "./elimination.ts";

/** Steps that finding one lamp of a move takes. */
const STEPS_A_LAMP = 16;

/** What each move does. Where any one state is the goal, a last move steps every lamp, for free. */
function* effectsOf(board: LightsBoard): Work<Effects> {
  const effects: (readonly number[])[] = Array(moveCount(board)).fill([]);
  const isDue = meter();
  for (const move of movesOf(board)) {
    effects[move] = effectOf(board, move);
    if (isDue(STEPS_A_LAMP * (effects[move].length + 4))) yield;
  }
  return board.goal === "same" ? [...effects, lampsOf(board)] : effects;
}

const CACHED_SYSTEMS = 8;
/** The one used last comes first. A key is a list, since writing it as one text slows small boards. */
const cache: { readonly key: readonly unknown[]; readonly system: System }[] = [];

/** Eliminates once for each set of rules, and keeps the systems used last. */
function* cached(
  board: LightsBoard,
  make: (board: LightsBoard) => Work<System | undefined>,
): Work<System | undefined> {
  const { width, height, tiles, cells, states, goal, controls } = board;
  const lamps = cells.includes(states) && lampsOf(board).join();
  const key: unknown[] = [make, width, height, tiles, lamps, states, goal === "same"];
  if (controls.kind === "switches")
    key.push(JSON.stringify(controls.switches), controls.twoWay, undefined);
  else {
    const { press, wrap, locked } = controls;
    key.push(typeof press === "string" ? press : JSON.stringify(press), wrap, locked.join(""));
  }
  const index = cache.findIndex((entry) => key.every((part, at) => part === entry.key[at]));
  if (index === 0) return cache[0]!.system;
  const system = index > 0 ? cache.splice(index, 1)[0]!.system : yield* make(board);
  if (system && cache.unshift({ key, system }) > CACHED_SYSTEMS) cache.pop();
  return system;
}

function* byMoves(board: LightsBoard): Work<System | undefined> {
  const free = moveCount(board);
  const moves = [...(board.goal === "same" ? [free] : []), ...movesOf(board)];
  const effects = yield* effectsOf(board);
  const system = yield* eliminate(effects, moves, board.cells.length, board.states);
  if (!system || board.goal !== "same") return system;
  const paid = (presses: readonly number[]) => presses.filter((move) => move !== free);
  return {
    effects: effects.slice(0, free),
    kernel: system.kernel.map(paid).filter((pattern) => pattern.length > 0),
    pressesFor(stepped) {
      const presses = system.pressesFor(stepped);
      return presses && paid(presses);
    },
  };
}

function* byLamps(board: LightsBoard): Work<System | undefined> {
  const effects = yield* effectsOf(board);
  const steppedBy = board.cells.map((): number[] => []);
  const isDue = meter();
  for (const [move, cells] of effects.entries()) {
    for (const cell of cells) steppedBy[cell]!.push(move);
    if (isDue(STEPS_A_LAMP * cells.length)) yield;
  }
  return yield* eliminate(steppedBy, lampsOf(board), effects.length, board.states);
}

/** Nothing, if it does not fit in memory. */
export const linearOf = (board: LightsBoard): Work<System | undefined> => cached(board, byMoves);

/** For a board that is small or has the plain cross, where it takes no time. */
export const systemOf = (board: LightsBoard): System => atOnce(linearOf(board))!;

/** The steps that take each lamp to the goal. */
export function stepsOwed(board: LightsBoard): number[] {
  const states = board.states;
  const owed: number[] = [];
  for (let cell = 0; cell < board.cells.length; cell++) {
    if (!isLamp(board, cell)) continue;
    const steps = (goalAt(board, cell) - board.cells[cell]! + states) % states;
    for (let step = 0; step < steps; step++) owed.push(cell);
  }
  return owed;
}

/**
 * Weightings of the lamps whose sum no move changes, enough to make all others. A board is solvable
 * exactly when each has the sum that it has at the goal. With the cross, they are the quiet patterns.
 */
export function* invariantsOf(board: LightsBoard): Work<System["kernel"] | undefined> {
  return (yield* cached(board, byLamps))?.kernel;
}

/** The lightest of the invariants that an unsolvable board breaks, in ascending order. */
export function* proofOf(board: LightsBoard): Work<readonly number[] | undefined> {
  const owed = new Uint8Array(board.cells.length);
  for (const cell of stepsOwed(board)) owed[cell]!++;
  return (yield* invariantsOf(board))
    ?.toSorted((a, b) => a.length - b.length)
    .find((lamps) => lamps.reduce((total, cell) => total + owed[cell]!, 0) % board.states);
}
