// The public library. Everything exported here is a promise to its users.
export type { Hint, Review } from "./core/coach.ts";
export type { Solution, Solved } from "./core/search.ts";
export type { Board, GameId } from "./games/board.ts";
export type { Why } from "./games/coach.ts";
export type { FloodBoard } from "./games/flood/rules.ts";
export type { LightsBoard } from "./games/lights-out/rules.ts";
export { format, isSolved, type Parsed, type ParseError, parse, play } from "./library/boards.ts";
export { type CoachOptions, hint, review } from "./library/coach.ts";
export { type Deal, daily, type GenerateOptions, generate } from "./library/deal.ts";
export { type SolveOptions, solve } from "./library/solve.ts";
