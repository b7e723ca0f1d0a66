import t from "#text/play";
import type { LightsBoard } from "../../games/lights-out/rules.ts";
import type { Scene } from "../../player/scene.ts";
import { set } from "../dom.ts";
import { createTiles, highlight, placeName, timeWave, watchAttention } from "./tiles.ts";
import type { Marks, View, ViewOptions } from "./view.ts";

const MARKS = ["hinted", "nudged", "chosen", "cancelled"] as const satisfies (keyof Marks)[];

export function createLightsView(start: LightsBoard, options: ViewOptions): View<LightsBoard> {
  const { onMove, onCell } = options;
  const grid = createTiles(start, "lights", onMove ?? onCell);
  const { board, tiles } = grid;
  let scene: Scene<LightsBoard>;
  let attention = -1;

  function preview(): void {
    highlight(grid, "preview", scene.legal.includes(attention) ? scene.affected(attention) : []);
  }

  if (onMove) {
    timeWave(grid, start, 0);
    watchAttention(board, tiles, (cell) => {
      attention = cell;
      preview();
    });
  }

  return {
    board,
    show(next, marks = {}) {
      scene = next;
      const legal = new Set(scene.legal);
      const marked = MARKS.map((mark) => new Set(marks[mark]));
      for (const [cell, lamp] of scene.board.cells.entries()) {
        const mark = MARKS.find((_, index) => marked[index]!.has(cell));
        const label = [placeName(start, cell), t.lamps[lamp], mark && t.marks[mark]];
        set(tiles[cell]!, {
          "data-lit": lamp === 1,
          "data-missing": lamp === 2 || undefined,
          "data-mark": mark,
          "data-hinted": mark === "hinted" || undefined,
          "aria-disabled": onMove && !legal.has(cell),
          "aria-label": label.filter(Boolean).join(", "),
        });
      }
      preview();
    },
    commandFor: grid.commandFor,
    focus: grid.focus,
    resetCursor: () => grid.moveCursor(0),
  };
}
