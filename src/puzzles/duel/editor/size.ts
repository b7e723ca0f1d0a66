import words from "#text/solver";
import { range, type Size } from "../../../core/grid.ts";
import { h } from "../../../ui/dom.ts";
import { movedCell } from "../../../ui/solver/board/cells.ts";
import { createCounter } from "../../../ui/solver/board/counter.ts";
import type { Duel } from "../puzzle.ts";
import { MAX_TILES } from "../text.ts";
import { type Change, edited, type State } from "./state.ts";

/** New tiles differ from their neighbors, so that they join no corner to the other. */
function resized(board: Duel, change: Partial<Size>): Duel {
  const size = { ...board, ...change };
  const { width, height, colors } = size;
  const cells = range(width * height).map(
    (cell) =>
      board.cells[movedCell(cell, size, board)] ??
      ((cell % width) + Math.floor(cell / width)) % colors,
  );
  return { ...size, cells };
}

/** The board's columns and rows. */
export function createSize(current: () => State, change: Change) {
  function counter(label: string, side: keyof Size) {
    return createCounter(label, { min: 1, max: MAX_TILES }, (length) => {
      const next = edited(current(), (board) => resized(board, { [side]: length }));
      // The picture's frame no longer fits the board.
      change({ ...next, picture: undefined, doubts: undefined });
    });
  }
  const [columns, rows] = [counter(words.columns, "width"), counter(words.rows, "height")];
  return {
    element: h("div", "counters", columns.element, rows.element),
    show({ width, height }: Size): void {
      columns.show(width, { max: Math.floor(MAX_TILES / height) });
      rows.show(height, { max: Math.floor(MAX_TILES / width) });
    },
  };
}
