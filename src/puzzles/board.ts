// Each puzzle's own types, for the library's callers. Shared code uses `AnyBoard` and a string ID.
import type * as puzzles from "./all-rules.ts";

export type GameId = keyof typeof puzzles;
export type Board = ReturnType<(typeof puzzles)[GameId]["fromObject"]>;
export type BoardOf<G extends GameId> = Extract<Board, { game: G }>;

/** A board as the library's callers give it and get it. */
export type BoardObject = ReturnType<(typeof puzzles)[GameId]["toObject"]>;
export type ObjectOf<G extends GameId> = Extract<BoardObject, { game: G }>;
