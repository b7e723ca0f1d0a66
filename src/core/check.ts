// The library's callers may be plain JavaScript, so what they pass is checked before it is used.
import { MAX_SIDE, type Size } from "./grid.ts";
import { canTile, type Layout, TILINGS } from "./tiling.ts";

/** A value for a message. Quotes tell `"5"` from `5`. */
function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (Array.isArray(value)) return "a list";
  return Object(value) === value ? `a value of type ${typeof value}` : String(value);
}

function isWhole(value: unknown, least: number, most: number): boolean {
  return Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
}

export function checkWhole(name: string, value: unknown, least: number, most: number): void {
  if (isWhole(value, least, most)) return;
  throw new RangeError(
    `${name} must be a whole number from ${least} to ${most}, not ${shown(value)}.`,
  );
}

export function checkAmount(name: string, value: unknown): void {
  if (value === undefined || (typeof value === "number" && value >= 0)) return;
  throw new RangeError(`${name} must be a number, 0 or more, not ${shown(value)}.`);
}

/** A list of whole numbers from 0 to `most`, of any length unless one is given. */
export function checkList(name: string, list: unknown, most: number, length?: number): void {
  const fits = Array.isArray(list) && list.length === (length ?? list.length);
  if (fits && list.findIndex((item) => !isWhole(item, 0, most)) < 0) return;
  const count = length === undefined ? "" : `${length} `;
  throw new RangeError(`${name} must be a list of ${count}numbers from 0 to ${most}.`);
}

/** A value that may be left out, and is otherwise of this type. */
export function checkType(
  name: string,
  value: unknown,
  type: "boolean" | "string" | "function",
): void {
  if (value === undefined || typeof value === type) return;
  const wanted = type === "boolean" ? "true or false" : `a ${type}`;
  throw new TypeError(`${name} must be ${wanted}, not ${shown(value)}.`);
}

/** An object with no fields but the known ones. One that is `undefined` is not there. */
export function checkFields(name: string, value: unknown, known: readonly string[]): void {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw new TypeError(`${name} must be an object, not ${shown(value)}.`);
  }
  for (const field of Object.keys(value)) {
    if (known.includes(field) || Reflect.get(value, field) === undefined) continue;
    const allowed = known.length > 0 ? `It takes ${known.join(", ")}` : "It takes none";
    throw new RangeError(`${name} has no field ${shown(field)}. ${allowed}.`);
  }
}

export function checkSize({ width, height }: Size, prefix = "board."): void {
  checkWhole(`${prefix}width`, width, 1, MAX_SIDE);
  checkWhole(`${prefix}height`, height, 1, MAX_SIDE);
}

export function checkMoves(moves: unknown): void {
  if (!Array.isArray(moves)) throw new TypeError("The moves must be a list of numbers.");
}

/** The fields that every board has. */
export const BOARD_FIELDS = ["game", "width", "height", "cells", "tiles", "sideways"];

/** The size is known to be sound. */
export function checkLayout(layout: Layout): void {
  const { tiles = "squares", sideways } = layout;
  checkType("board.sideways", sideways, "boolean");
  if (!TILINGS.includes(tiles)) {
    throw new RangeError(`board.tiles must be one of ${TILINGS.join(", ")}, not ${shown(tiles)}.`);
  }
  if (!canTile(layout)) {
    throw new RangeError("board.tiles is a ring, which is one row of three or more tiles.");
  }
}
