import t from "#text/play";
import type { FloodBoard } from "../../games/flood/rules.ts";
import type { Scene } from "../../player/scene.ts";
import { set, svg } from "../dom.ts";
import { nameOf, paint } from "./colors.ts";
import { createPalette } from "./palette.ts";
import { regionShape } from "./region-shape.ts";
import { createTiles, highlight, placeName, timeWave } from "./tiles.ts";
import type { Marks, View, ViewOptions } from "./view.ts";

export function createFloodView(start: FloodBoard, options: ViewOptions): View<FloodBoard> {
  const { onMove, onCell, symbols } = options;
  const grid = createTiles(start, "flood", onCell);
  const { board, tiles } = grid;
  const border = svg("path", {});
  const viewBox = `0 0 ${start.width} ${start.height}`;
  board.append(svg("svg", { class: "border", viewBox, "aria-hidden": true }, border));

  let scene: Scene<FloodBoard>;
  let marks: Marks = {};
  let attention = -1;
  /** What each tile shows, so that a move touches only those that change. */
  const shown: string[] = [];

  function preview(): void {
    const color = scene.legal.includes(attention) ? attention : marks.hinted?.[0];
    highlight(grid, "preview", color === undefined ? [] : scene.affected(color));
  }

  const palette =
    onMove &&
    createPalette(start.colors, onMove, (color) => {
      attention = color;
      preview();
    });

  if (palette) {
    board.tabIndex = -1;
    timeWave(grid, start, start.start);
    for (const [cell, tile] of tiles.entries()) {
      set(tile, { "data-cell": cell });
      tile.parentElement!.onclick = () => palette.pick(scene.board.cells[cell]!);
    }
  }

  return {
    board,
    controls: palette?.element,
    show(next, nextMarks = {}) {
      scene = next;
      marks = nextMarks;
      const region = regionShape(start, scene.settled);
      for (const [cell, color] of scene.board.cells.entries()) {
        const radius = region.radii.get(cell) ?? "";
        const isFlooded = radius !== "";
        const look = `${color} ${radius}`;
        if (shown[cell] === look) continue;
        shown[cell] = look;
        const name = `${placeName(start, cell)}, ${symbols?.[color] ?? nameOf(color)}`;
        tiles[cell]!.style.borderRadius = radius;
        paint(tiles[cell]!, color, symbols?.[color]);
        set(tiles[cell]!, {
          "data-color": color,
          "data-flooded": isFlooded,
          "aria-label": isFlooded ? `${name}, ${t.flooded}` : name,
        });
      }
      set(border, { d: region.border });
      palette?.show(scene, marks);
      preview();
    },
    commandFor: palette?.commandFor ?? grid.commandFor,
    focus: palette ? () => board.focus({ preventScroll: true }) : grid.focus,
    resetCursor: () => palette?.resetCursor(),
  };
}
