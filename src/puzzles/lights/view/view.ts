import play from "#text/play";
import { place } from "../../../core/grid.ts";
import type { Scene } from "../../../core/scene.ts";
import { createTiles, highlighter, placeName, type Tiles } from "../../../ui/boards/tiles.ts";
import type { Marks, View, ViewOptions } from "../../../ui/boards/view.ts";
import { set, setVariables } from "../../../ui/dom.ts";
import { isLamp, type LightsBoard } from "../rules.ts";
import t from "../words/en/play.ts";
import { watchPresses } from "./attention.ts";

const MARKS = ["hinted", "nudged", "chosen", "cancelled"] as const satisfies (keyof Marks)[];

/** Gives a function that marks the control of a move, and labels it with `words` and its mark. */
export function marker(marks: Marks) {
  const marked = MARKS.map((mark) => new Set(marks[mark]));
  return (control: HTMLElement, move: number, words: string): void => {
    const mark = MARKS.find((_, index) => marked[index]!.has(move));
    set(control, {
      "data-mark": mark,
      "data-hinted": mark === "hinted" || undefined,
      "aria-label": mark ? `${words}, ${play.marks[mark]}` : words,
    });
  };
}

/** `describe` words a lamp for a screen reader, in place of "off" and "lit". */
export function createLightsView(
  start: LightsBoard,
  { onMove, onCell }: ViewOptions = {},
  describe = (cell: number, state: number) => `${placeName(start, cell)}, ${t.lamps[state]}`,
): View<LightsBoard> & Tiles {
  const grid = createTiles(start, "lights", onMove ?? onCell);
  const { board, tiles, names } = grid;
  const highlight = highlighter(grid);
  let scene: Scene<LightsBoard>;
  let attention = -1;

  function preview(): void {
    highlight(scene.legal.includes(attention) ? scene.affected(attention) : []);
  }

  // How far a win's wave has to travel to each lamp, from 0 to 1.
  for (const [cell, tile] of tiles.entries()) {
    const [row, column] = place(start, cell);
    setVariables(tile, { distance: (row + column) / (start.width + start.height) });
  }
  if (onMove) {
    watchPresses(board, tiles, (cell) => {
      attention = cell;
      preview();
    });
  }

  return {
    ...grid,
    shape: "lamps",
    show(next, marks = {}) {
      scene = next;
      const legal = new Set(scene.legal);
      const mark = marker(marks);
      for (const [cell, state] of scene.board.cells.entries()) {
        const isThere = isLamp(scene.board, cell);
        set(tiles[cell]!, {
          "data-state": isThere ? state : undefined,
          "data-lit": isThere && state > 0,
          "data-missing": !isThere || undefined,
          "aria-disabled": onMove && !legal.has(cell),
        });
        mark(tiles[cell]!, cell, isThere ? describe(cell, state) : `${names[cell]}, ${t.missing}`);
      }
      preview();
    },
    resetCursor: () => grid.moveCursor(0),
  };
}
