// A picture as a board of one of the puzzles.
import type { Grid } from "../core/grid.ts";
import { fail, ok, type Result } from "../core/result.ts";
import type { Palette } from "./cells.ts";
import { type Frame, isConvex } from "./frame.ts";
import { findGrid, readGrid, type Sighting, type Unread } from "./grid.ts";
import type { Color, Pixels } from "./pixels.ts";

export interface PictureReading {
  /** A picture shows cells, and no rules. A wall or a hole has the value that its puzzle gives it. */
  readonly grid: Grid;
  /** The color of each value that a cell has. */
  readonly colors: readonly Color[];
  /** The cells that may be misread, in order. */
  readonly doubts: readonly number[];
  readonly frame: Frame;
  /** A region far larger than the top left one suggests that the flood starts somewhere else. */
  readonly startsElsewhere?: boolean;
}

export type { Unread };

export interface PictureOptions {
  /** Where the board is, if someone has marked it. */
  readonly frame?: Frame | undefined;
  /** How many states a lamp has. */
  readonly states?: number;
}

/** What a puzzle makes of a grid of colors. */
export interface Meaning {
  palette(options: PictureOptions): Palette;
  /** The same cells, with the colors in the order of the puzzle's values. */
  interpret(seen: Sighting): Sighting & Pick<PictureReading, "startsElsewhere">;
}

export function readAs(
  { palette, interpret }: Meaning,
  pixels: Pixels,
  options: PictureOptions = {},
): Result<PictureReading, Unread> {
  const { frame: given } = options;
  if (given && !isConvex(given.corners)) return fail({ code: "no-board" });
  const seen = given
    ? ok(readGrid(pixels, given, palette(options)))
    : findGrid(pixels, palette(options));
  if (!seen.ok) return seen;
  const { width, height, cells, colors, doubts, frame, ...rest } = interpret(seen.value);
  const { startsElsewhere = false } = rest;
  return ok({ grid: { width, height, cells }, colors, doubts, frame, startsElsewhere });
}
