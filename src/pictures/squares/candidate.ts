import type { Upright } from "../pixels.ts";

/** What was seen at a cell: nothing, a blob of many tiles, which may be a margin, or a tile. */
export type Evidence = "none" | "area" | "tile";

/** A place in a picture that may be a board. */
export interface Candidate {
  readonly frame: Upright;
  /** How much of the picture speaks for it. Only its order means anything. */
  readonly support: number;
  /** At a row and column from the frame's corner, inside the frame or not. */
  evidenceAt(row: number, column: number): Evidence;
}
