import type { Size } from "../../../../core/grid.ts";
import type { Words } from "../../../../reading/words.ts";

/** The start is a wall, or the tile at `place` is cut off from it: by walls, or by the tiling. */
export type WallProblem = Readonly<
  ({ code: "start-on-wall" } | { code: "walled-off" } | { code: "falls-apart" }) & {
    place: readonly [number, number];
  }
>;

export type FloodMessage =
  WallProblem | { code: "start-outside"; size: Size } | { code: "two-starts" };

export const WORDS: Words<FloodMessage> = {
  "start-on-wall": ({ place: [row, column] }) =>
    `The start, at row ${row}, column ${column}, is a wall. The flood must start on a tile.`,
  "walled-off": ({ place: [row, column] }) =>
    `Walls cut the tile at row ${row}, column ${column} off from the start.`,
  "falls-apart": () =>
    "The triangles of so narrow a board do not all touch. Make it two tiles across.",
  "start-outside": ({ size }) =>
    `The start must be in rows 1 to ${size.height} and columns 1 to ${size.width}.`,
  "two-starts": () => "Two cells are in brackets. Mark only the start.",
};
