// The public library. Everything exported here is a promise to its users.
export type { Review } from "./core/coach.ts";
export type { Solution, Solved } from "./core/search.ts";
export { format, isSolved, type Parsed, parse, parseAll, play } from "./library/boards.ts";
export { type Hint, hint, review } from "./library/coach.ts";
export { daily } from "./library/daily.ts";
export { type Deal, generate } from "./library/generate.ts";
export { solve } from "./library/solve.ts";
export * from "./puzzles/all-library.ts";
export type * from "./puzzles/all-rules.ts";
export type { BoardObject as Board, GameId } from "./puzzles/board.ts";
