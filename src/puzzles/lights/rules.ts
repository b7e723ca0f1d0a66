import { countsOf } from "../../core/counts.ts";
import { type Grid, range } from "../../core/grid.ts";
import type { Rules } from "../../core/rules.ts";
import { maskCells } from "./masks.ts";

export const OFF = 0;
export const LIT = 1;
/** A hole in a board of two states. In any board a hole is one past the top state. */
export const MISSING = 2;

/** For each move, the cells that it steps, each as often as it does. */
export type Effects = readonly (readonly number[])[];

/** The state that every lamp must reach, any one state, or a state for each cell. */
export type Goal = number | "same" | readonly number[];

/** The player presses the lamps themselves. A move is a cell's index. */
interface Lamps {
  readonly kind: "lamps";
  /** The name of a mask, a mask such as `010.011.100`, or a shape of its own for each cell. */
  readonly press: string | Effects;
  /** Opposite edges are neighbors. */
  readonly wrap: boolean;
  /** For each cell, 1 if its lamp cannot be pressed. Empty on a board with no locks. */
  readonly locked: readonly number[];
  /** Only a lit lamp may be pressed. */
  readonly litOnly: boolean;
}

/**
 * The player throws switches that are wired to the lamps. A move is a switch's index, and a backward
 * throw is that plus the number of switches.
 */
interface Switches {
  readonly kind: "switches";
  /** A backward step of a cell is `~cell`, which is `-1 - cell`. */
  readonly switches: Effects;
  /** Each switch can also be thrown backward. */
  readonly twoWay: boolean;
  /** States do not wrap: no move may take a lamp past either end. */
  readonly stops: boolean;
}

/** Each cell is a lamp's state, or `states` for a hole. `lightsBoard` makes one. */
export interface LightsBoard extends Grid {
  readonly game: "lights";
  readonly states: number;
  readonly goal: Goal;
  readonly controls: Lamps | Switches;
}

/**
 * What a solution is, and so which methods and words suit a board.
 * - `plain`: a set of squares, in the original game: an upright grid with no holes, the cross, and all off.
 * - `set`: a set of tiles, under any other rules.
 * - `counts`: a count for each move, since there are switches or more than two states.
 * - `sequence`: moves in order, in lit-only or with stops.
 */
export function kindOf(board: LightsBoard): "plain" | "set" | "counts" | "sequence" {
  const { controls, states, goal, cells, tiles, sideways } = board;
  if (controls.kind === "switches") return controls.stops ? "sequence" : "counts";
  if (states > 2) return "counts";
  const { press, wrap, locked, litOnly } = controls;
  if (litOnly) return "sequence";
  const isRectangle = !tiles && !sideways && !wrap && !cells.includes(MISSING);
  return isRectangle && press === "cross" && locked.length === 0 && goal === OFF ? "plain" : "set";
}

export const switchesOf = ({ controls }: LightsBoard): Effects | undefined =>
  controls.kind === "switches" ? controls.switches : undefined;

export const isTwoWay = ({ controls }: LightsBoard): boolean =>
  controls.kind === "switches" && controls.twoWay;

/** Whether each move is simply made or not, on the way to one goal. */
export const hasPencil = (board: LightsBoard): boolean =>
  board.states === 2 && kindOf(board) !== "sequence" && board.goal !== "same" && !isTwoWay(board);

export const hasStops = ({ controls }: LightsBoard): boolean =>
  controls.kind === "switches" && controls.stops;

/** The cell that an entry of a switch's list steps, forward or backward. */
export const cellOf = (link: number): number => (link < 0 ? ~link : link);

/** The switch or cell that a move acts on, and which way. */
export function controlOf(board: LightsBoard, move: number): { control: number; way: 1 | -1 } {
  const count = controlCount(board);
  return move < count ? { control: move, way: 1 } : { control: move - count, way: -1 };
}

/** On a two-way board, the same switch thrown the other way. */
export const opposite = (board: LightsBoard, move: number): number =>
  (move + controlCount(board)) % moveCount(board);

export const isLamp = (board: LightsBoard, cell: number): boolean =>
  board.cells[cell]! < board.states;

export const lampsOf = (board: LightsBoard): number[] =>
  range(board.cells.length).filter((cell) => isLamp(board, cell));

export const isLocked = ({ controls }: LightsBoard, cell: number): boolean =>
  controls.kind === "lamps" && controls.locked[cell] === 1;

export const controlCount = (board: LightsBoard): number =>
  (switchesOf(board) ?? board.cells).length;

/** One more than the highest move. */
export const moveCount = (board: LightsBoard): number =>
  controlCount(board) * (isTwoWay(board) ? 2 : 1);

/** Every move that some position allows. */
export function movesOf(board: LightsBoard): number[] {
  if (switchesOf(board)) return range(moveCount(board));
  return lampsOf(board).filter((cell) => !isLocked(board, cell));
}

/** How far a throw of a switch steps each of its lamps in all. Backward is negative. */
export function stepsOf(board: LightsBoard, move: number): Map<number, number> {
  const { control, way } = controlOf(board, move);
  const steps = new Map<number, number>();
  for (const link of switchesOf(board)![control]!) {
    const cell = cellOf(link);
    if (isLamp(board, cell)) steps.set(cell, (steps.get(cell) ?? 0) + (link < 0 ? -way : way));
  }
  return steps;
}

/** The lamps that a move steps, each as often as it does. A step backward is the long way round. */
export function effectOf(board: LightsBoard, move: number): readonly number[] {
  const { controls, states } = board;
  const isThere = (cell: number) => isLamp(board, cell);
  if (controls.kind === "switches") {
    const cells: number[] = [];
    for (const [cell, steps] of stepsOf(board, move)) {
      for (let left = ((steps % states) + states) % states; left > 0; left--) cells.push(cell);
    }
    return cells;
  }
  if (!isThere(move)) return [];
  const { press, wrap } = controls;
  const cells = typeof press === "string" ? maskCells(board, move, press, wrap) : press[move]!;
  return cells.every(isThere) ? cells : cells.filter(isThere);
}

/** The cells that do not occur a multiple of `states` times, in order. */
export function oddOnes(cells: readonly number[], states = 2): number[] {
  const counts = countsOf(cells);
  return [...counts.keys()].filter((cell) => counts.get(cell)! % states).sort((a, b) => a - b);
}

/** The lamps that a move changes. One that it steps twice may come back to where it was. */
export const flips = (board: LightsBoard, move: number): number[] =>
  oddOnes(effectOf(board, move), board.states);

/** The state that a lamp must reach. Where any one state will do, it is that of the first lamp. */
export function goalAt({ goal, cells, states }: LightsBoard, cell: number): number {
  if (goal === "same") return cells.find((state) => state < states)!;
  return typeof goal === "number" ? goal : goal[cell]!;
}

/** Whether a cell has yet to reach the goal. */
export function isWrong(board: LightsBoard, cell: number): boolean {
  return isLamp(board, cell) && board.cells[cell] !== goalAt(board, cell);
}

export const wrongCells = (board: LightsBoard): number[] =>
  lampsOf(board).filter((cell) => isWrong(board, cell));

/** Makes each of the moves `times` times, legal or not. */
export function press(board: LightsBoard, moves: readonly number[], times = 1): LightsBoard {
  const cells = [...board.cells];
  for (const move of moves) {
    for (const cell of effectOf(board, move)) cells[cell] = (cells[cell]! + times) % board.states;
  }
  return { ...board, cells };
}

/** Steps the lamps of `cells` and no others: all of them, unless told. */
export function switched(board: LightsBoard, cells = lampsOf(board)): LightsBoard {
  const chosen = new Set(cells);
  const step = (state: number, cell: number) =>
    chosen.has(cell) && isLamp(board, cell) ? (state + 1) % board.states : state;
  return { ...board, cells: board.cells.map(step) };
}

/** A lamp that a throw would take past a stop, and the state at that end. */
export function stopOf(
  board: LightsBoard,
  move: number,
): { cell: number; end: number } | undefined {
  if (!hasStops(board)) return undefined;
  for (const [cell, steps] of stepsOf(board, move)) {
    const next = board.cells[cell]! + steps;
    if (next < 0 || next >= board.states) return { cell, end: next < 0 ? 0 : board.states - 1 };
  }
  return undefined;
}

/** Where order matters, whether a move may be made now. */
const isAllowed = (board: LightsBoard, move: number): boolean =>
  hasStops(board) ? !stopOf(board, move) : board.cells[move] === LIT;

export const lights: Rules<LightsBoard> = {
  legalMoves: (board) =>
    kindOf(board) === "sequence"
      ? movesOf(board).filter((move) => isAllowed(board, move))
      : movesOf(board),
  play: (board, move) => press(board, [move]),
  isSolved: (board) => !board.cells.some((_, cell) => isWrong(board, cell)),
  affected: flips,
  settled: (board) => range(board.cells.length).filter((cell) => !isWrong(board, cell)),
};
