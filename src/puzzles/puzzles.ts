// Every puzzle at once. A game page is handed its own instead, and never imports this.
import { type AnyBoard, erase, type ObjectForm, type Puzzle } from "../core/puzzle.ts";
import * as puzzles from "./all-rules.ts";
import type { Board, BoardObject, BoardOf, GameId, ObjectOf } from "./board.ts";

export const PUZZLES: {
  readonly [G in GameId]: Puzzle<BoardOf<G>> & ObjectForm<BoardOf<G>, ObjectOf<G>>;
} = puzzles;
export const ALL_PUZZLES = Object.values(puzzles).map(erase<Puzzle & ObjectForm>);
export const GAME_IDS = Object.keys(puzzles) as GameId[];

export const puzzleById = (id: string | undefined) =>
  ALL_PUZZLES.find((puzzle) => puzzle.id === id);

export const puzzleOf = <B extends AnyBoard>(board: B) => erase<Puzzle<B>>(puzzleById(board.game)!);

export const toObject = <G extends GameId>(board: BoardOf<G>) =>
  puzzleById(board.game)!.toObject(board) as ObjectOf<G>;

/** The object must be sound. */
export const fromObject = (object: BoardObject) =>
  puzzleById(object.game)!.fromObject(object) as Board;
