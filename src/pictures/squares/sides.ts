// The sides of a box that is in columns and rows.
import type { Box } from "../pixels.ts";
import { type Place, placesIn } from "../samples.ts";

export type Side = keyof Box;

export const SIDES = ["left", "top", "right", "bottom"] as const;
export const OUTWARD = { left: -1, top: -1, right: 1, bottom: 1 };

export function moved(box: Box, side: Side, by: number): Box {
  return { ...box, [side]: box[side] + by * OUTWARD[side] };
}

/** The outermost line of a box. */
export function lineOf(box: Box, side: Side): Place[] {
  const opposite = SIDES[(SIDES.indexOf(side) + 2) % 4]!;
  return placesIn({ ...box, [opposite]: box[side] - OUTWARD[side] });
}
