// All that the eye is shown of a board, in play, in the editor and in miniature.
import type { Layout } from "../../../core/tiling.ts";
import type { Marks } from "../../../ui/boards/view.ts";
import { letterOf, shapeOf, tint } from "../../../ui/colors/colors.ts";
import { drawRings, layer } from "../../../ui/colors/layer.ts";
import { fill, h } from "../../../ui/dom.ts";
import { mapRegions, type RegionMap } from "../regions.ts";
import { cellOfMove, type QuiltBoard } from "../rules.ts";
import { drawMarks, markedMove } from "./marks.ts";
import { createPaper } from "./paper.ts";

/** With `glyphOf`, regions carry that in place of their color's shape. */
export function createPicture(layout: Layout, glyphOf?: (color: number) => string) {
  const letter = glyphOf ?? letterOf;
  const paper = createPaper(layout, (color) =>
    glyphOf || !shapeOf(color) ? letter(color) : undefined,
  );
  const pointers = layer(layout, "pointers");
  const rings = drawRings(layout);
  const frame = h("span", "goal-frame");
  let shown: { board: QuiltBoard; map: RegionMap } | undefined;
  return {
    layers: [frame, paper.element, pointers, rings.element],
    show(board: QuiltBoard, marks: Marks, touched?: number): RegionMap {
      if (board !== shown?.board) {
        shown = { board, map: mapRegions(board) };
        paper.show(board, shown.map.all, touched);
        frame.hidden = board.goal === undefined;
        tint(frame, board.goal ?? 0);
      }
      const move = markedMove(marks);
      const { all, at } = shown.map;
      paper.hideSign(move === undefined ? -1 : all.indexOf(at[cellOfMove(move)]!));
      fill(pointers, ...drawMarks(board, shown.map, marks, letter));
      rings.show(marks.ringed);
      return shown.map;
    },
  };
}
