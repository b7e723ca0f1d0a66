// The board on the solver page, where each tile is a button, over the same paper as in play.
import { createTiles } from "../../../ui/boards/tiles.ts";
import type { View, ViewOptions } from "../../../ui/boards/view.ts";
import { layer } from "../../../ui/colors/layer.ts";
import { set } from "../../../ui/dom.ts";
import { namesOf, shortGlyphOf } from "../../../ui/solver/board/colors.ts";
import type { Draft } from "../../../ui/solver/state.ts";
import { cellOfMove, GAP, type QuiltBoard } from "../rules.ts";
import { drawSpot, markedMove } from "../view/marks.ts";
import { createPicture } from "../view/picture.ts";
import t from "../words/en/solver.ts";

const glyphsOf = (draft: Draft<QuiltBoard>) => (color: number) => shortGlyphOf(draft, color);

export const drawMove = (draft: Draft<QuiltBoard>, move: number): SVGElement =>
  layer(draft.board, "quilt", drawSpot(draft.board, move, glyphsOf(draft)));

export function createEditorView(
  draft: Draft<QuiltBoard>,
  { onCell }: ViewOptions,
): View<QuiltBoard> {
  const { board, tiles, names, ...cursor } = createTiles(draft.board, "quilt paper", onCell);
  const picture = createPicture(draft.board, glyphsOf(draft));
  const nameOf = namesOf(draft);
  let lastMarked: number | undefined;
  board.append(...picture.layers);
  return {
    ...cursor,
    board,
    show(scene, marks = {}) {
      picture.show(scene.board, marks, lastMarked);
      const move = markedMove(marks);
      lastMarked = move === undefined ? undefined : cellOfMove(move);
      for (const [cell, color] of scene.board.cells.entries()) {
        set(tiles[cell]!, {
          "data-color": color === GAP ? undefined : color,
          "data-hinted": cell === lastMarked || undefined,
          "aria-label": `${names[cell]}, ${color === GAP ? t.gap : nameOf(color)}`,
        });
      }
    },
  };
}
