// What the parts of a board are called.

import { placeName } from "../../../ui/boards/tiles.ts";
import { type LightsBoard, switchesOf } from "../rules.ts";
import t from "../words/en/play.ts";

export const stateName = (board: LightsBoard, state: number): string =>
  board.states > 2 ? t.state(state) : t.lamps[state]!;

export const moveName = (board: LightsBoard, move: number): string =>
  switchesOf(board) ? t.switch(move + 1) : placeName(board, move);

/** Words that speak of squares, made true of this board's tiles. */
export const wordsFor = (board: LightsBoard, words: string): string =>
  board.tiles ? t.ofTiles(words) : words;
