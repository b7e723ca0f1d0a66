import t from "#text/play";
import { place } from "../../core/grid.ts";
import type { FloodBoard } from "../../games/flood/rules.ts";
import type { Scene } from "../../player/scene.ts";
import { fill, h, set, setText, setVariables } from "../dom.ts";
import { letterOf, nameOf, tint } from "./colors.ts";
import { createPalette } from "./palette.ts";
import { drawRegion } from "./region.ts";
import { createTiles, highlighter, isLarge } from "./tiles.ts";
import type { Marks, View, ViewOptions } from "./view.ts";

export function createFloodView(start: FloodBoard, options: ViewOptions): View<FloodBoard> {
  const { onMove, onCell, symbols } = options;
  const grid = createTiles(start, "flood", onCell);
  const { board, tiles, names } = grid;
  const highlight = highlighter(grid);
  const glyphOf = (color: number) =>
    [...(symbols?.[color] ?? letterOf(color))].slice(0, 2).join("");

  let scene: Scene<FloodBoard> | undefined;
  let marks: Marks = {};
  let attention = -1;
  /** The region now, and under it the one before, which the new color sweeps over. */
  let layers: SVGElement[] = [];

  function preview(): void {
    const color = scene?.legal.includes(attention) ? attention : marks.hinted?.[0];
    highlight(color === undefined ? [] : scene!.affected(color));
  }

  // IDs may have gaps, and a color that the board never had needs no button.
  const colors = [...new Set(start.cells)].sort((a, b) => a - b);
  const palette =
    onMove &&
    createPalette(colors, onMove, (color) => {
      attention = color;
      preview();
    });

  if (palette) {
    const [row, column] = place(start, start.start);
    setVariables(board, { x: (column - 0.5) / start.width, y: (row - 0.5) / start.height });
    board.tabIndex = -1;
    for (const [cell, tile] of tiles.entries()) {
      set(tile, { "data-cell": cell });
      tile.parentElement!.onclick = () => palette.pick(scene!.board.cells[cell]!);
    }
  }

  function showTiles({ board: { cells }, settled }: Scene<FloodBoard>): void {
    const [region, former] = [new Set(settled), new Set(scene?.settled)];
    for (const [cell, color] of cells.entries()) {
      const [isFlooded, wasFlooded] = [region.has(cell), former.has(cell)];
      if (color === scene?.board.cells[cell] && isFlooded === wasFlooded) continue;
      const tile = tiles[cell]!;
      const name = `${names[cell]}, ${symbols?.[color] ?? nameOf(color)}`;
      // Under the region's drawing, a large board's tiles are not worth restyling or laying out.
      const isCovered = isFlooded && palette && isLarge(start);
      if (!(isCovered && wasFlooded)) {
        tint(tile, color);
        fill(tile, isCovered && h("span", { hidden: "" }));
      }
      setText(tile.firstElementChild ?? tile, glyphOf(color));
      set(tile, {
        "data-color": color,
        "data-flooded": isFlooded,
        "aria-label": isFlooded ? `${name}, ${t.flooded}` : name,
      });
    }
  }

  function showRegion({ board: now, settled }: Scene<FloodBoard>): void {
    const color = now.cells[now.start]!;
    const drawing = drawRegion(now, settled, color, glyphOf(color));
    const isWave = palette && scene && settled.length >= scene.settled.length;
    const kept = isWave ? layers.splice(-1) : [];
    for (const layer of layers) layer.remove();
    layers = [...kept, drawing];
    board.append(drawing);
  }

  return {
    board,
    controls: palette?.element,
    show(next, nextMarks = {}) {
      if (next.board !== scene?.board) {
        showTiles(next);
        showRegion(next);
      }
      scene = next;
      marks = nextMarks;
      palette?.show(scene, marks);
      preview();
    },
    commandFor: palette?.commandFor ?? grid.commandFor,
    focus: palette ? () => board.focus({ preventScroll: true }) : grid.focus,
    resetCursor: () => palette?.resetCursor(),
  };
}
