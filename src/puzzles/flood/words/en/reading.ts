import type { Size } from "../../../../core/grid.ts";
import type { Words } from "../../../../reading/words.ts";

/** The start is a wall, or walls cut the tile at `place` off from it. */
export type WallProblem = Readonly<
  ({ code: "start-on-wall" } | { code: "walled-off" }) & { place: readonly [number, number] }
>;

export type FloodMessage =
  WallProblem | { code: "start-outside"; size: Size } | { code: "two-starts" };

export const WORDS: Words<FloodMessage> = {
  "start-on-wall": ({ place: [row, column] }) =>
    `The start, at row ${row}, column ${column}, is a wall. The flood must start on a tile.`,
  "walled-off": ({ place: [row, column] }) =>
    `Walls cut the tile at row ${row}, column ${column} off from the start.`,
  "start-outside": ({ size }) =>
    `The start must be in rows 1 to ${size.height} and columns 1 to ${size.width}.`,
  "two-starts": () => "Two cells are in brackets. Mark only the start.",
};
