import t from "#text/play";
import { place, range, rows } from "../../core/grid.ts";
import { drawingOf, type Point, type Shape } from "../../core/shapes.ts";
import { asDrawn, type Layout, pointsUp } from "../../core/tiling.ts";
import { h, setVariables, svg } from "../dom.ts";
import { type Arrow, type Cursor, createCursor } from "./cursor.ts";
import { inset, roundedPath, TILE } from "./outline.ts";

/** The gap at each side of a tile's face, and the curve of its corners, in the drawing's units. */
const INSET = 5;
const FACE_RADIUS = 14;

/** Whether its tiles are too small on a phone for detail, or for a thumb. */
export function isLarge(layout: Layout): boolean {
  const { width, height } = drawingOf(layout);
  return Math.max(width, height) > 10;
}

export interface Tiles extends Cursor {
  readonly board: HTMLElement;
  readonly tiles: readonly HTMLElement[];
  /** Where each tile is, in words. */
  readonly names: readonly string[];
}

/** A tile's row and column as the player sees them, or its number in a ring. */
export const placeNumbers = (layout: Layout, cell: number): number[] =>
  layout.tiles === "ring" ? [cell + 1] : asDrawn(layout, place(layout, cell));

export function placeName(layout: Layout, cell: number): string {
  const [row, column] = placeNumbers(layout, cell);
  return column ? t.place(row!, column) : t.placeInRing(row!);
}

/** A triangle's neighbors depend on where it points, so its name tells that. */
function nameOf(layout: Layout, cell: number): string {
  if (layout.tiles !== "triangles") return placeName(layout, cell);
  const ways = layout.sideways ? t.pointing.sideways : t.pointing.upright;
  return `${placeName(layout, cell)}, ${ways[pointsUp(...place(layout, cell)) ? 0 : 1]}`;
}

const sizeAsDrawn = (layout: Layout): [width: number, height: number] =>
  layout.tiles === "ring" ? [layout.width, 1] : asDrawn(layout, [layout.width, layout.height]);

/** Such as "10×10", with the tiles' shape if they are not squares. */
export const describeLayout = (layout: Layout): string =>
  t.layouts[layout.tiles ?? "squares"](...sizeAsDrawn(layout));

export function labelOf(layout: Layout): string {
  const { tiles = "squares", sideways } = layout;
  const tiling = tiles === "hexagons" && sideways ? "sidewaysHexagons" : tiles;
  return t.board(...sizeAsDrawn(layout)) + t.tilings[tiling];
}

const clamp = (index: number, count: number) => Math.max(0, Math.min(index, count - 1));

/** The cell that a key leads to, as the board is drawn. Only a ring wraps, and only by an arrow. */
export function stepFrom(layout: Layout, cell: number, arrow: Arrow): number {
  const { width, height, tiles } = layout;
  const [down, across] = asDrawn(layout, arrow);
  const next = cell + down + across;
  if (tiles === "ring") return Number.isFinite(next) ? (next + width) % width : clamp(next, width);
  const [row, column] = place(layout, cell);
  return clamp(row - 1 + down, height) * width + clamp(column - 1 + across, width);
}

/** Puts a tile in its place, with its shape behind it. The shape takes the taps that miss its box. */
function shapeTile(tile: HTMLElement, { center: [x, y], corners }: Shape): void {
  const whole = corners.map(
    ([cornerX, cornerY]): Point => [(cornerX - x) * TILE, (cornerY - y) * TILE],
  );
  const frame = { class: "shape", viewBox: "-50 -50 100 100", "aria-hidden": true };
  const target = svg("polygon", { points: `${whole}` });
  // The empty text comes first, for a view to write in.
  tile.append(
    "",
    svg("svg", frame, target, svg("path", { d: roundedPath(inset(whole, INSET), FACE_RADIUS) })),
  );
  setVariables(tile.parentElement!, { "at-x": x, "at-y": y });
}

/** A table that a screen reader can explore by row and column: of buttons, given `onPress`. */
export function createTiles(size: Layout, kind: string, onPress?: (cell: number) => void): Tiles {
  const { width, height } = size;
  const drawing = drawingOf(size);
  const tiles: HTMLElement[] = range(width * height).map((cell) =>
    onPress
      ? h("button", { type: "button", class: "tile", "data-cell": cell })
      : h("span", { class: "tile", role: "img" }),
  );
  const cells = tiles.map((tile) => h("div", { role: onPress ? "gridcell" : "cell" }, tile));
  const board = h(
    "div",
    {
      class: `board ${kind}${isLarge(size) ? " large" : ""}`,
      role: onPress ? "grid" : "table",
      "aria-label": labelOf(size),
      "data-tiles": size.tiles,
      "data-sideways": size.sideways,
    },
    ...rows(size, cells).map((row) => h("div", { role: "row" }, ...row)),
  );
  setVariables(board, { columns: drawing.width, rows: drawing.height });
  if (size.tiles)
    for (const [cell, tile] of tiles.entries()) shapeTile(tile, drawing.shapes[cell]!);

  const cursor = createCursor(tiles, (cell, arrow) => stepFrom(size, cell, arrow), onPress);
  if (onPress) {
    // The gap around a tile counts as the tile, so that no tap is wasted.
    board.addEventListener("click", ({ target }) => {
      const cell = cells.findIndex((wrapper) => wrapper.contains(target as Node));
      if (cell >= 0) cursor.press(cell);
    });
  }
  const names = tiles.map((_, cell) => nameOf(size, cell));
  return { ...cursor, board, tiles, names };
}

/** Calls `preview` with the item that a mouse or the keyboard is on, or with -1. */
export function watchAttention(
  container: HTMLElement,
  items: readonly HTMLElement[],
  preview: (index: number) => void,
): void {
  const indexOf = (target: EventTarget | null) =>
    items.findIndex((item) => item.contains(target as Node));
  container.addEventListener("pointerover", ({ target, pointerType }) => {
    if (pointerType !== "touch") preview(indexOf(target));
  });
  container.addEventListener("focusin", ({ target }) => {
    if ((target as Element).matches(":focus-visible")) preview(indexOf(target));
  });
  container.addEventListener("pointerleave", () => preview(-1));
  container.addEventListener("focusout", () => preview(-1));
}
