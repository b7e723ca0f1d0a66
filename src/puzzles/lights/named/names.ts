import { place } from "../../../core/grid.ts";
import { controlOf, type LightsBoard, lampsOf, switchesOf } from "../rules.ts";
import t from "../words/en/skins.ts";
import type { Skin } from "./skins/skin.ts";

export const pieceName = (skin: Skin, board: LightsBoard, cell: number): string =>
  skin.name?.(board, cell) ?? skin.words.piece?.(cell + 1) ?? t.inGrid(...place(board, cell));

/** The piece that a control belongs to, in a puzzle where each has one. */
export const pieceOf = (board: LightsBoard, control: number): number =>
  switchesOf(board) ? lampsOf(board)[control]! : control;

export const controlName = (skin: Skin, board: LightsBoard, control: number): string =>
  skin.words.control?.(control + 1) ?? pieceName(skin, board, pieceOf(board, control));

/** "Slide plate 3 left". */
export function moveName(skin: Skin, board: LightsBoard, move: number): string {
  const { control, way } = controlOf(board, move);
  return skin.words.act(controlName(skin, board, control), way);
}
