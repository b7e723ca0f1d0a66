import { drawingOf } from "../src/core/shapes.ts";
import { type QuiltBoard, regionsOf } from "../src/puzzles/quilt/rules.ts";

/** The room for a board on a phone 390 px wide. */
const PHONE = { width: 358, height: 420 };
const TILE_AREAS = { squares: 1, ring: 1, hexagons: 0.866, triangles: 1.299 };

/** In pixels on a phone: the side of a square with the area of the smallest region. */
export function smallestTarget(board: QuiltBoard): number {
  const { width, height } = drawingOf(board);
  const tiles = Math.min(...regionsOf(board).map(({ length }) => length));
  const unit = Math.min(PHONE.width / width, PHONE.height / height);
  return unit * Math.sqrt(tiles * TILE_AREAS[board.tiles ?? "squares"]);
}
