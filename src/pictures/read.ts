// A picture as a board of one of the puzzles.
import { type Grid, range } from "../core/grid.ts";
import { fail, ok, type Result } from "../core/result.ts";
import { neighborsOf } from "../core/tiling.ts";
import type { GameId } from "../puzzles/board.ts";
import { WALL } from "../puzzles/flood/rules.ts";
import type { Palette } from "./cells.ts";
import { type Frame, isConvex } from "./frame.ts";
import { findGrid, readGrid, type Sighting, type Unread } from "./grid.ts";
import { lightness } from "./names.ts";
import type { Color, Pixels } from "./pixels.ts";
import { HOLE } from "./tiles.ts";
import { withWalls } from "./walls.ts";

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
interface Meaning {
  palette(options: PictureOptions): Palette;
  /** The same cells, with the colors in the order of the puzzle's values. */
  interpret(seen: Sighting): Sighting & Pick<PictureReading, "startsElsewhere">;
}

const MEANINGS: Record<GameId, Meaning> = {
  flood: {
    palette: () => ({ atMost: 36 }),
    interpret: (colored) => {
      const seen = withWalls(colored);
      return { ...seen, startsElsewhere: startsElsewhere(seen) };
    },
  },
  lights: { palette: ({ states = 2 }) => ({ exactly: states }), interpret: darkestFirst },
};

export function readPicture(
  game: GameId,
  pixels: Pixels,
  options: PictureOptions = {},
): Result<PictureReading, Unread> {
  const { palette, interpret } = MEANINGS[game];
  const { frame: given } = options;
  if (given && !isConvex(given.corners)) return fail({ code: "no-board" });
  const seen = given
    ? ok(readGrid(pixels, given, palette(options)))
    : findGrid(pixels, palette(options));
  if (!seen.ok) return seen;
  const {
    width,
    height,
    cells,
    colors,
    doubts,
    frame,
    startsElsewhere = false,
  } = interpret(seen.value);
  return ok({ grid: { width, height, cells }, colors, doubts, frame, startsElsewhere });
}

const UNLIT: Color = [0, 0, 0];

/** Brighter is taken for lit. Lamps that are all alike are all lit, or there would be no puzzle. */
function darkestFirst(seen: Sighting): Sighting {
  const glow = (color: Color) => lightness(color) + (Math.max(...color) - Math.min(...color)) * 0.7;
  const colors = seen.colors.toSorted((one, other) => glow(one) - glow(other));
  if (colors.length === 1) colors.unshift(UNLIT);
  return {
    ...seen,
    colors,
    cells: seen.cells.map((id) => (id === HOLE ? colors.length : colors.indexOf(seen.colors[id]!))),
  };
}

function startsElsewhere(grid: Grid): boolean {
  const sizes = regionSizes(grid);
  return Math.max(...sizes) > Math.max(grid.cells.length / 4, 4 * sizes[0]!, 20);
}

/** The corner's region comes first. */
function regionSizes(grid: Grid): number[] {
  const left = new Set(range(grid.cells.length).filter((cell) => grid.cells[cell] !== WALL));
  const sizes: number[] = [];
  for (const first of left) {
    left.delete(first);
    const region = [first];
    for (const cell of region) {
      const isJoined = (next: number) =>
        grid.cells[next] === grid.cells[first] && left.delete(next);
      region.push(...neighborsOf(grid)[cell]!.filter(isJoined));
    }
    sizes.push(region.length);
  }
  return sizes;
}
