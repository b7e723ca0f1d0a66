// A board as cut paper: a sheet for each color, creased along the tiles. It is a few paths in all.
import { type Grid, range } from "../../../core/grid.ts";
import { drawingOf, meanOf, type Point } from "../../../core/shapes.ts";
import { type Layout, neighborsOf } from "../../../core/tiling.ts";
import { outline, TILE } from "../../../ui/boards/outline.ts";
import { shapeOf, tint } from "../../../ui/colors/colors.ts";
import { layer } from "../../../ui/colors/layer.ts";
import { fill, set, svg } from "../../../ui/dom.ts";
import type { Region } from "../regions.ts";
import { GAP } from "../rules.ts";
import { unfold } from "./unfold.ts";
import "./quilt.css";

/** The named colors from the bottom of the pile to its top: the lighter lie on the darker. */
const PILE = [7, 4, 8, 0, 3, 5, 1, 6, 2, 9];

export const scaled = ([x, y]: Point): string => `${Math.round(x * TILE)} ${Math.round(y * TILE)}`;

/** Paper is cut with sharp corners. */
export const cut = (layout: Layout, cells: readonly number[]): string => outline(layout, cells, 0);

/** Between a region's middle tiles, where no other tile is as near to that, or else on the first. */
function markPoint(board: Grid, { middles, middle, color }: Region): Point {
  const { shapes } = drawingOf(board);
  const [x, y] = meanOf(middles.map((cell) => shapes[cell]!.center));
  const away = (cell: number) =>
    Math.hypot(shapes[cell]!.center[0] - x, shapes[cell]!.center[1] - y);
  const isClear = middles
    .flatMap((cell) => neighborsOf(board)[cell]!)
    .every((cell) => board.cells[cell] === color || away(cell) > away(middle) + 0.01);
  return isClear && away(middle) < 1.01 ? [x, y] : shapes[middle]!.center;
}

/** Each tile is folded along lines from its center, and the faces turned from the light are darker. */
function creases(board: Grid): SVGElement[] {
  const { shapes } = drawingOf(board);
  const faces = { lit: "", dim: "" };
  for (const [cell, { center, corners }] of shapes.entries()) {
    if (board.cells[cell] === GAP) continue;
    for (const [side, from] of corners.entries()) {
      const to = corners[(side + 1) % corners.length]!;
      const [x, y] = meanOf([from, to]);
      const toLight = 0.4 * (center[0] - x) + (center[1] - y);
      if (Math.abs(toLight) < 0.3) continue;
      faces[toLight > 0 ? "lit" : "dim"] += `M${[center, from, to].map(scaled).join(" ")}z`;
    }
  }
  return Object.entries(faces).map(([kind, d]) => svg("path", { class: kind, d }));
}

function tinted(color: number, ...parts: SVGElement[]): SVGElement {
  const group = svg("g", {}, ...parts);
  tint(group, color);
  return group;
}

function sheet(board: Grid, color: number): SVGElement {
  const cells = range(board.cells.length).filter((cell) => board.cells[cell] === color);
  const d = cut(board, cells);
  return tinted(color, ...["shadow", "sheet"].map((kind) => svg("path", { class: kind, d })));
}

/** Each region carries its color's shape once, or the glyph that `glyphOf` gives for it. */
export function createPaper(layout: Layout, glyphOf: (color: number) => string | undefined) {
  const [sheets, flaps, folds, signs] = range(4).map(() => svg("g", {}));
  const { width, height } = drawingOf(layout);
  // On a board of many tiles, a shape takes more of its tile.
  const signScale = Math.min(Math.max(width / 8, height / 8, 1), 2.4);
  let shown: Grid | undefined;

  function sign(board: Grid, region: Region): SVGElement {
    const glyph = glyphOf(region.color);
    const transform = `translate(${scaled(markPoint(board, region))})`;
    const mark = glyph
      ? svg("text", { transform }, glyph)
      : svg("path", {
          class: "sign",
          transform: `${transform} scale(${signScale})`,
          d: `M0 0${shapeOf(region.color)}`,
        });
    tint(mark, region.color);
    return mark;
  }

  return {
    element: layer(layout, "sheets", sheets!, flaps!, folds!, signs!),
    /** A region that has changed color unfolds from the `touched` tile. */
    show(board: Grid, regions: readonly Region[], touched?: number): void {
      const colors = [...new Set(regions.map(({ color }) => color))];
      colors.sort((a, b) => PILE.indexOf(a) - PILE.indexOf(b));
      fill(sheets!, ...colors.map((color) => sheet(board, color)));
      fill(flaps!, ...(shown && touched !== undefined ? unfold(shown, board, touched) : []));
      const isGap = (value: number | undefined) => value === GAP;
      const hasSameGaps = shown?.cells.every(
        (old, cell) => isGap(old) === isGap(board.cells[cell]),
      );
      if (!hasSameGaps) fill(folds!, ...creases(board));
      fill(signs!, ...regions.map((region) => sign(board, region)));
      shown = board;
    },
    /** Makes room for a spot on one of the regions, by its place in their list. */
    hideSign(index: number): void {
      for (const [other, mark] of [...signs!.children].entries()) {
        set(mark, { display: other === index ? "none" : undefined });
      }
    },
  };
}
