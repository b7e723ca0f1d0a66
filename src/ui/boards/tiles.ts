import t from "#text/play";
import { cellAt, place, range, rows, type Size } from "../../core/grid.ts";
import { drawingOf, type Point, type Shape } from "../../core/shapes.ts";
import { type Layout, pointsUp } from "../../core/tiling.ts";
import { h, setVariables, svg } from "../dom.ts";
import { inset, roundedPath, TILE } from "./outline.ts";

const ARROWS: Record<string, readonly [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The gap at each side of a tile's face, and the curve of its corners, in the drawing's units. */
const INSET = 5;
const FACE_RADIUS = 14;

const isLarge = ({ width, height }: Size): boolean => Math.max(width, height) > 10;

export interface Tiles {
  readonly board: HTMLElement;
  readonly tiles: readonly HTMLElement[];
  /** Where each tile is, in words. */
  readonly names: readonly string[];
  readonly moveCursor: (cell: number) => void;
  /** Arrows move a focus that does not wrap; Space and Enter act on it. */
  readonly commandFor: (key: string) => (() => void) | undefined;
  readonly focus: () => void;
}

export function placeName(layout: Layout, cell: number): string {
  return layout.tiles === "ring" ? t.placeInRing(cell + 1) : t.place(...place(layout, cell));
}

/** A triangle's neighbors depend on its way up, so its name tells that. */
function nameOf(layout: Layout, cell: number): string {
  if (layout.tiles !== "triangles") return placeName(layout, cell);
  return `${placeName(layout, cell)}, ${t.pointing(pointsUp(...place(layout, cell)))}`;
}

/** Such as "10×10", with the tiles' shape if they are not squares. */
export const describeLayout = ({ width, height, tiles = "squares" }: Layout): string =>
  t.layouts[tiles](width, height);

/** The cell that an arrow key leads to, as the board is drawn. Only a ring wraps. */
function stepFrom(layout: Layout, cell: number, step: readonly [number, number]): number {
  const [down, across] = layout.sideways ? [step[1], step[0]] : step;
  if (layout.tiles === "ring") return (cell + down + across + layout.width) % layout.width;
  const [row, column] = place(layout, cell);
  return cellAt(layout, row + down, column + across) ?? cell;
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
      ? h("button", { type: "button", class: "tile", tabindex: cell ? -1 : 0, "data-cell": cell })
      : h("span", { class: "tile", role: "img" }),
  );
  const cells = tiles.map((tile) => h("div", { role: onPress ? "gridcell" : "cell" }, tile));
  const board = h(
    "div",
    {
      class: `board ${kind}${isLarge(drawing) ? " large" : ""}`,
      role: onPress ? "grid" : "table",
      "aria-label": t.board(width, height) + t.tilings[size.tiles ?? "squares"],
      "data-tiles": size.tiles,
      "data-sideways": size.sideways,
    },
    ...rows(size, cells).map((row) => h("div", { role: "row" }, ...row)),
  );
  setVariables(board, { columns: drawing.width, rows: drawing.height });
  if (size.tiles)
    for (const [cell, tile] of tiles.entries()) shapeTile(tile, drawing.shapes[cell]!);

  let cursor = 0;
  const focus = () => tiles[cursor]!.focus({ preventScroll: true });
  function moveCursor(cell: number): void {
    tiles[cursor]!.tabIndex = -1;
    cursor = cell;
    tiles[cursor]!.tabIndex = 0;
  }

  if (onPress) {
    board.addEventListener("focusin", ({ target }) => {
      const cell = tiles.indexOf(target as HTMLElement);
      if (cell >= 0) moveCursor(cell);
    });
    // The gap around a tile counts as the tile, so that no tap is wasted.
    board.addEventListener("click", ({ target }) => {
      const cell = cells.findIndex((wrapper) => wrapper.contains(target as Node));
      if (cell < 0) return;
      moveCursor(cell);
      onPress(cell);
    });
  }

  function commandFor(key: string): (() => void) | undefined {
    const step = ARROWS[key];
    if (!step && key !== " " && key !== "Enter") return undefined;
    return () => {
      if (step) moveCursor(stepFrom(size, cursor, step));
      focus();
      if (!step) onPress?.(cursor);
    };
  }

  const names = tiles.map((_, cell) => nameOf(size, cell));
  return { board, tiles, names, moveCursor, commandFor, focus };
}

/** Gives a function that marks the tiles which a move would affect, and unmarks the rest. */
export function highlighter({ tiles }: Tiles): (cells: readonly number[]) => void {
  let marked: readonly number[] = [];
  return (cells) => {
    for (const cell of marked) tiles[cell]!.classList.remove("preview");
    for (const cell of cells) tiles[cell]!.classList.add("preview");
    marked = cells;
  };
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
