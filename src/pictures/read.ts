// A picture as a board of one of the puzzles.

import { type Grid, range } from "../core/grid.ts";
import { fail, ok, type Result } from "../core/result.ts";
import { type Layout, layoutOf, type Tiling } from "../core/tiling.ts";
import type { Palette } from "./colors/cells.ts";
import { type Frame, isConvex } from "./frame.ts";
import { findGrid, readGrid, type Sighting, type Unread } from "./grid.ts";
import type { Color, Pixels } from "./pixels.ts";
import { isSameSize } from "./squares/extent.ts";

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
  /** What the board's text needs beside its cells, to be a board at all. */
  readonly suffixes?: readonly string[];
}

export type { Unread };

export interface PictureOptions {
  /** Where the board is, if someone has marked it. */
  readonly frame?: Frame | undefined;
  /** Which tiles to look for. Any are found without it. */
  readonly tiles?: Tiling | undefined;
  /** Which to look for first. */
  readonly likely?: Tiling | undefined;
  /** The grid that a game is known to have, either way round. */
  readonly expected?: Layout | undefined;
  /** How many states a lamp has. */
  readonly states?: number;
}

/** What a puzzle makes of a grid of colors. */
export interface Meaning {
  palette(options: PictureOptions): Palette;
  /** The same cells, with the colors in the order of the puzzle's values. */
  interpret(seen: Sighting): Sighting & Pick<PictureReading, "startsElsewhere" | "suffixes">;
}

export function readAs(
  { palette, interpret }: Meaning,
  pixels: Pixels,
  options: PictureOptions = {},
): Result<PictureReading, Unread> {
  const { frame: given, expected, tiles = expected && (expected.tiles ?? "squares") } = options;
  if (given && !isConvex(given.corners)) return fail({ code: "no-board" });
  const wanted = { ...palette(options), ...(expected && { sizes: [expected] }) };
  const seen = given
    ? ok(readGrid(pixels, given, wanted))
    : findGrid(pixels, wanted, tiles, options.likely);
  if (!seen.ok) return seen;
  const {
    cells,
    colors,
    doubts,
    frame,
    startsElsewhere = false,
    suffixes = [],
  } = interpret(seen.value);
  // A game's grid may have changed, or the picture may be of another.
  const isOdd = !given && expected && !isSameSize(expected, frame);
  return ok({
    grid: { ...layoutOf(frame), cells },
    colors,
    doubts: isOdd ? range(cells.length) : doubts,
    frame,
    startsElsewhere,
    suffixes,
  });
}
