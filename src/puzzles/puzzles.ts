// Every puzzle at once. A game page is handed its own instead, and never imports this.
import type { Puzzle } from "../core/puzzle.ts";
import type { Board, BoardObject, BoardOf, GameId, ObjectOf } from "./board.ts";
import { floodPuzzle } from "./flood/puzzle.ts";
import { lightsPuzzle } from "./lights/puzzle.ts";

export const PUZZLES: { readonly [G in GameId]: Puzzle<BoardOf<G>, ObjectOf<G>> } = {
  flood: floodPuzzle,
  lights: lightsPuzzle,
};

export const GAME_IDS = Object.keys(PUZZLES) as GameId[];

export function puzzleOf<B extends Board>(board: B): Puzzle<B> {
  return PUZZLES[board.game] as unknown as Puzzle<B>;
}

export const toObject = <G extends GameId>(board: BoardOf<G>) =>
  puzzleOf(board).toObject(board) as ObjectOf<G>;

/** The object must be sound. */
export function fromObject(object: BoardObject): Board {
  const puzzle: Puzzle<Board> = PUZZLES[object.game];
  return puzzle.fromObject(object);
}
