import t from "#text/play";
import type { Board } from "../../games/board.ts";
import type { Scene } from "../../player/scene.ts";
import { nameOf } from "./colors.ts";
import { createFloodView } from "./flood.ts";
import { createLightsView } from "./lights.ts";
import { placeName } from "./tiles.ts";
import type { Marks, View, ViewOptions } from "./view.ts";

export function createView(start: Board, options: ViewOptions = {}): View {
  return start.game === "flood"
    ? createFloodView(start, options)
    : createLightsView(start, options);
}

export function picture(scene: Scene, marks?: Marks): HTMLElement {
  const view = createView(scene.board);
  view.show(scene, marks);
  return view.board;
}

export function moveName(board: Board, move: number): string {
  return board.game === "flood" ? nameOf(move) : placeName(board, move);
}

/** What is left to do, in words. */
export function describeScene({ board, settled }: Scene): string {
  return t.left[board.game](board.cells.length - settled.length);
}

/** What a move gained, in words. */
export function describeMove(before: Scene, move: number): string {
  const name = moveName(before.board, move);
  return before.board.game === "flood"
    ? t.took(name, before.affected(move).length)
    : t.pressed(name);
}
