// The layers of a board that is flooded from a corner. Each is a few paths, however many tiles it has.
import { type Grid, range } from "../../core/grid.ts";
import { connected } from "../../core/regions.ts";
import { type Layout, neighborsOf } from "../../core/tiling.ts";
import { outline, TILE } from "../boards/outline.ts";
import { set, setText, svg } from "../dom.ts";
import { shapeOf, tint } from "./colors.ts";
import { centerOf, layer } from "./layer.ts";

/** Neighbors of one color fuse into a patch, which carries that color's shape once. */
export function drawPatches(board: Grid, colors: readonly number[]): SVGElement {
  const groups = colors.map((color) => {
    const cells = range(board.cells.length).filter((cell) => board.cells[cell] === color);
    const d = outline(board, cells);
    const patches = connected(cells, (cell) => neighborsOf(board)[cell]!);
    const centers = patches.map(([first]) => centerOf(board, first!));
    const shapes = centers.map(({ x, y }) => `M${x} ${y}${shapeOf(color)}`);
    const group = svg(
      "g",
      {},
      svg("path", { d }),
      svg("path", { d: shapes.join(""), class: "shape" }),
    );
    tint(group, color);
    return group;
  });
  return layer(board, "patches", ...groups);
}

let patterns = 0;

/** A player's region as one shape, with its letter on `start` or, if asked, on every tile. */
export function drawRegion(board: Layout, start: number, isLettered: boolean) {
  // A pattern repeats the letter over squares. Other tiles show their own, through the region.
  const isTiled = isLettered && !board.tiles;
  const letter = svg("text", centerOf(board, isTiled ? 0 : start));
  const id = `region-${++patterns}`;
  const box = { width: TILE, height: TILE };
  const shape = svg("path", { class: "fill" });
  const tiled = isTiled && svg("path", { fill: `url(#${id})` });
  const letters = tiled
    ? [
        svg("pattern", { id, patternUnits: "userSpaceOnUse", ...box }, svg("rect", box), letter),
        tiled,
      ]
    : [letter];
  const element = layer(board, "region", shape, ...letters);
  return {
    element,
    show(cells: readonly number[], color: number, symbol: string): void {
      const d = outline(board, cells);
      for (const path of tiled ? [shape, tiled] : [shape]) set(path, { d });
      tint(element, color);
      setText(letter, symbol);
    },
  };
}

/** A dashed line around the tiles that a color would take in. */
export function drawPreview(size: Layout) {
  const line = svg("path", {});
  return {
    element: layer(size, "preview", line),
    show: (cells: readonly number[]) => set(line, { d: outline(size, cells) }),
  };
}
