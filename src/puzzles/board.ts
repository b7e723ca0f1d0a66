import type { FloodBoard } from "./flood/rules.ts";
import type { LightsObject } from "./lights/object.ts";
import type { LightsBoard } from "./lights/rules.ts";

/** Every table of puzzles is keyed by this union, so a new member is an error until it is whole. */
export type Board = FloodBoard | LightsBoard;
export type GameId = Board["game"];
export type BoardOf<G extends GameId> = Extract<Board, { game: G }>;

/** A board as the library's callers give it and get it. */
export type BoardObject = FloodBoard | LightsObject;
export type ObjectOf<G extends GameId> = Extract<BoardObject, { game: G }>;
