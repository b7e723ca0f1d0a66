// Every puzzle's face at once. A game page is handed its own instead, and never imports this.

import { type Scene, sceneOf } from "../core/scene.ts";
import type { Board, BoardOf, GameId } from "../puzzles/board.ts";
import { floodFace } from "../puzzles/flood/view/face.ts";
import { lightsFace } from "../puzzles/lights/view/face.ts";
import type { Face } from "./face.ts";

export const FACES: { readonly [G in GameId]: Face<BoardOf<G>> } = {
  flood: floodFace,
  lights: lightsFace,
};

export const faceOf = (board: Board): Face => FACES[board.game];

export const sceneAfter = (start: Board, moves?: readonly number[]): Scene =>
  sceneOf(faceOf(start).puzzle.rules, start, moves);
