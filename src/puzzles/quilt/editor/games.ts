// Other games with these rules: the grid that each has, and a board of our own to start from.
import { range } from "../../../core/grid.ts";
import { drawingOf } from "../../../core/shapes.ts";
import type { Layout } from "../../../core/tiling.ts";
import { GAP, type QuiltBoard, quiltBoard } from "../rules.ts";

export interface OtherGame {
  readonly layout: Layout;
  /** Cells of the layout that its screen does not have. */
  readonly isMissing?: (cell: number) => boolean;
  /** The sample's color at a point, measured in tiles from the board's center. */
  readonly colorAt: (across: number, down: number) => number;
  readonly goal?: number;
}

const band = (colors: readonly number[], distance: number) =>
  colors[Math.floor(distance) % colors.length]!;

export const OTHER_GAMES = {
  kami: {
    layout: { width: 10, height: 16 },
    colorAt: (across, down) =>
      Math.min(across, down) < 1 && across + down > 2 ? 3 : band([1, 2, 0], Math.max(across, down)),
  },
  // A column has 29 triangles, and its first points the other way from the first of our rows.
  "kami-2": {
    layout: { width: 30, height: 10, tiles: "triangles", sideways: true },
    isMissing: (cell) => cell % 30 === 0,
    colorAt: (across, down) =>
      band([2, 1, 3, 0], Math.max(across, across / 2 + (down * Math.sqrt(3)) / 2) / 3),
  },
  "overflowing-palette": {
    layout: { width: 10, height: 8 },
    colorAt: (across, down) => band([1, 2, 3, 0], (across + down) / 2),
    goal: 2,
  },
} satisfies Record<string, OtherGame>;

function filled({ layout, isMissing }: OtherGame, colorOf: (cell: number) => number) {
  const cells = range(layout.width * layout.height);
  return { ...layout, cells: cells.map((cell) => (isMissing?.(cell) ? GAP : colorOf(cell))) };
}

export const blankOf = (game: OtherGame): QuiltBoard => quiltBoard(filled(game, () => 0));

export function sampleOf(game: OtherGame): QuiltBoard {
  const { width, height, shapes } = drawingOf(game.layout);
  const grid = filled(game, (cell) => {
    const [x, y] = shapes[cell]!.center;
    return game.colorAt(Math.abs(x - width / 2), Math.abs(y - height / 2));
  });
  return quiltBoard(grid, game.goal);
}
