// The library's board objects. They are turned into boards here, and nowhere else.
import type { Grid } from "../../core/grid.ts";
import { LIT, type LightsBoard } from "./rules.ts";
import { lightsBoard, type Variant, variantOf } from "./variant.ts";

/** Each cell is a lamp's state, or the number of states for a hole. Plain Lights Out has no rule. */
export interface LightsObject extends Grid, Variant {
  readonly game: "lights";
  /** The aim is every light on: the same as `goal: 1`. */
  readonly allOn?: boolean | undefined;
}

export const fromObject = (object: LightsObject): LightsBoard =>
  lightsBoard(object, object.allOn ? { ...object, goal: LIT } : object);

export function toObject(board: LightsBoard): LightsObject {
  const { states, goal, controls, ...grid } = board;
  if (goal !== LIT) return { ...grid, ...variantOf(board) };
  return { ...grid, ...variantOf({ ...board, goal: 0 }), allOn: true };
}

declare module "../../reading/dialect.ts" {
  interface ParseOptions {
    /** Lights Out only: the symbol of a lit lamp in a typed grid. */
    readonly lit?: string | undefined;
    /** Lights Out only: how many states a lamp has. The cells are then digits. */
    readonly states?: number | undefined;
  }
}
