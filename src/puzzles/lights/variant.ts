// A board's rules as people give them, in board text or to the library: only what is not the default.
import type { Grid } from "../../core/grid.ts";
import { type Layout, layoutOf } from "../../core/tiling.ts";
import { type Effects, type Goal, type LightsBoard, OFF } from "./rules.ts";

export interface Variant {
  /** Opposite edges are neighbors. */
  readonly wrap?: boolean | undefined;
  /** How many states a lamp steps through, from 2 to 36. */
  readonly states?: number | undefined;
  /** `x`, `square`, `knight`, `line`, `around`, or a mask such as `010.011.100`. */
  readonly press?: string | undefined;
  /** The state that every lamp must reach, any one state, or a state for each cell. */
  readonly goal?: Goal | undefined;
  /** For each cell, the cells that pressing it steps, in place of the cross. */
  readonly shapes?: Effects | undefined;
  /** For each cell, 1 if its lamp cannot be pressed. */
  readonly locked?: readonly number[] | undefined;
  /** Only a lit lamp may be pressed. */
  readonly litOnly?: boolean | undefined;
  /**
   * For each switch, the cells that it steps: `-1 - cell` for a step backward. A move is then the
   * index of a switch.
   */
  readonly switches?: Effects | undefined;
  /** Each switch can also be thrown backward. That move is its index plus the number of switches. */
  readonly twoWay?: boolean | undefined;
  /** States do not wrap: no switch may take a lamp past either end. */
  readonly stops?: boolean | undefined;
}

/** The rules must be sound, and not contradict each other. */
export function lightsBoard(grid: Grid, variant: Variant = {}): LightsBoard {
  const { states = 2, goal = OFF, press = "cross", shapes, switches } = variant;
  const { wrap = false, locked = [], litOnly = false, twoWay = false, stops = false } = variant;
  const controls: LightsBoard["controls"] = switches
    ? { kind: "switches", switches, twoWay, stops }
    : { kind: "lamps", press: shapes ?? press, wrap, locked, litOnly };
  return { game: "lights", ...layoutOf(grid), cells: grid.cells, states, goal, controls };
}

export const darkBoard = (layout: Layout): LightsBoard =>
  lightsBoard({ ...layout, cells: Array(layout.width * layout.height).fill(OFF) });

export function variantOf({ states, goal, controls }: LightsBoard): Variant {
  const ofLamps = { ...(states > 2 && { states }), ...(goal !== OFF && { goal }) };
  if (controls.kind === "switches") {
    const { switches, twoWay, stops } = controls;
    return { ...ofLamps, switches, ...(twoWay && { twoWay }), ...(stops && { stops }) };
  }
  const { press, wrap, locked, litOnly } = controls;
  return {
    ...(wrap && { wrap }),
    ...ofLamps,
    ...(typeof press === "object" ? { shapes: press } : press !== "cross" && { press }),
    ...(locked.length > 0 && { locked }),
    ...(litOnly && { litOnly }),
  };
}

/** The same lamps, with these rules changed. One that is given as `undefined` is taken away. */
export const withRules = (board: LightsBoard, rules: Variant): LightsBoard =>
  lightsBoard(board, { ...variantOf(board), ...rules });
