// What the parts of a board are called.

import { placeName } from "../../../ui/boards/tiles.ts";
import { controlOf, type LightsBoard, switchesOf } from "../rules.ts";
import t from "../words/en/play.ts";

export const stateName = (board: LightsBoard, state: number): string =>
  board.states > 2 ? t.state(state) : t.lamps[state]!;

export function moveName(board: LightsBoard, move: number): string {
  if (!switchesOf(board)) return placeName(board, move);
  const { control, way } = controlOf(board, move);
  return way > 0 ? t.switch(control + 1) : t.back(t.switch(control + 1));
}

/** Words that speak of squares, made true of this board's tiles. */
export const wordsFor = (board: LightsBoard, words: string): string =>
  board.tiles ? t.ofTiles(words) : words;

export const signed = (steps: number): string => (steps < 0 ? `−${-steps}` : `+${steps}`);
