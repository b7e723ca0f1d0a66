// A board with stops, as its search sees it. A position is a number, with a digit for each lamp.
import { range } from "../../../../core/grid.ts";
import { controlOf, goalAt, type LightsBoard, lampsOf, movesOf, stepsOf } from "../../rules.ts";

export interface Throw {
  readonly move: number;
  readonly way: number;
  /** Its switch's place in `owed`, or -1. */
  readonly slot: number;
  /** What it adds to a position. */
  readonly shift: number;
  /** Pairs of a lamp's place and its steps. */
  readonly steps: readonly number[];
}

export interface Lock {
  readonly states: number;
  /** The state of each lamp at the start. */
  readonly digits: readonly number[];
  readonly start: number;
  readonly goals: readonly number[];
  readonly throws: readonly Throw[];
  /** For each 32 throws, at `lamp * states + state`: a bit for each that this lamp then allows. */
  readonly allowed: readonly Int32Array[];
  /** The net throws of each switch whose count is fixed. No solution is shorter than `least`, their sum. */
  readonly owed: readonly number[];
  readonly least: number;
}

function allowedBy(throws: readonly Throw[], lamps: number, states: number): Int32Array {
  const allowed = new Int32Array(lamps * states).fill(2 ** throws.length - 1);
  for (const [bit, { steps }] of throws.entries()) {
    for (let at = 0; at < steps.length; at += 2) {
      for (let state = 0; state < states; state++) {
        const next = state + steps[at + 1]!;
        if (next < 0 || next >= states) allowed[steps[at]! * states + state]! &= ~(1 << bit);
      }
    }
  }
  return allowed;
}

/** `net` is the board's `netThrows`. */
export function lockOf(board: LightsBoard, net: ReadonlyMap<number, number>): Lock {
  const { states, cells } = board;
  const lamps = lampsOf(board);
  const positionOf = (stateAt: (cell: number) => number) =>
    lamps.reduceRight((position, cell) => position * states + stateAt(cell), 0);
  const fixed = [...net.keys()];
  const owed = [...net.values()];
  const throws = movesOf(board).map((move) => {
    const steps = stepsOf(board, move);
    const { control, way } = controlOf(board, move);
    return {
      move,
      way,
      slot: fixed.indexOf(control),
      shift: positionOf((cell) => steps.get(cell) ?? 0),
      steps: [...steps].flatMap(([cell, count]) => [lamps.indexOf(cell), count]),
    };
  });
  return {
    states,
    digits: lamps.map((cell) => cells[cell]!),
    start: positionOf((cell) => cells[cell]!),
    goals:
      board.goal === "same"
        ? range(states).map((state) => positionOf(() => state))
        : [positionOf((cell) => goalAt(board, cell))],
    throws,
    allowed: range(Math.ceil(throws.length / 32)).map((word) =>
      allowedBy(throws.slice(32 * word, 32 * word + 32), lamps.length, states),
    ),
    owed,
    least: owed.reduce((total, count) => total + Math.abs(count), 0) | 0,
  };
}
