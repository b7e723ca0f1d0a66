import { range } from "../../../core/grid.ts";
import type { Scene } from "../../../core/scene.ts";
import { drawingOf } from "../../../core/shapes.ts";
import { createTiles } from "../../../ui/boards/tiles.ts";
import type { Marks, View, ViewOptions } from "../../../ui/boards/view.ts";
import { letterOf, NAMED_COLORS, nameOf, tint } from "../../../ui/colors/colors.ts";
import { drawRings } from "../../../ui/colors/layer.ts";
import { createPalette } from "../../../ui/colors/palette.ts";
import { drawPatches, drawPreview, drawRegion } from "../../../ui/colors/patches.ts";
import { fill, h, set, setText, setVariables } from "../../../ui/dom.ts";
import { colorsOf, type FloodBoard, WALL } from "../rules.ts";
import t from "../words/en/play.ts";

type Region = ReturnType<typeof drawRegion>;

/**
 * The tiles are a table for screen readers and taps. Unless they are lettered they show nothing,
 * and drawings lie over them, so that a move restyles no tile.
 */
export function createFloodView(start: FloodBoard, options: ViewOptions = {}): View<FloodBoard> {
  const { onMove, onCell, symbols } = options;
  const colors = colorsOf(start);
  // Only the named colors have a shape of their own, and an editor changes single tiles.
  const isLettered = !!(options.isLettered || onCell || symbols || start.colors > NAMED_COLORS);
  const grid = createTiles(start, isLettered ? "flood colored lettered" : "flood colored", onCell);
  const { board, tiles, names } = grid;
  const glyphOf = (color: number) =>
    [...(symbols?.[color] ?? letterOf(color))].slice(0, 2).join("");
  const preview = drawPreview(start);
  const rings = drawRings(start);
  /** In play there are two: the region now, and the one before, which the new color sweeps over. */
  const regions = range(onMove ? 2 : 1).map(() => drawRegion(start, start.start, isLettered));
  const layers = [...regions, preview, rings].map(({ element }) => element);
  // As one sealed box, the blank tiles are passed over at a stroke when the board is painted.
  if (!isLettered && !start.tiles && !start.sideways) {
    fill(board, h("div", { class: "blank-tiles", role: "none" }, ...board.children));
  }
  board.append(...(isLettered ? [] : [drawPatches(start, colors)]), ...layers);

  let scene: Scene<FloodBoard> | undefined;
  let flooded = new Uint8Array();
  let marks: Marks = {};
  let attention = -1;

  function showPreview(): void {
    const color = scene?.legal.includes(attention) ? attention : marks.hinted?.[0];
    preview.show(color === undefined ? [] : scene!.affected(color));
  }

  const palette =
    onMove &&
    createPalette(colors, onMove, (color) => {
      attention = color;
      showPreview();
    });

  if (palette) {
    const { width, height, shapes } = drawingOf(start);
    const [x, y] = shapes[start.start]!.center;
    setVariables(board, { x: x / width, y: y / height });
    board.tabIndex = -1;
    for (const [cell, tile] of tiles.entries()) {
      set(tile, { "data-cell": cell });
      if (start.cells[cell] === WALL) continue;
      tile.parentElement!.onclick = () => palette.pick(scene!.board.cells[cell]!);
    }
  }

  /** A flooded tile is named by its color only where it shows a letter. */
  const isNamed = (cell: number) => isLettered || cell === start.start;

  function showTiles({ board: { cells }, settled }: Scene<FloodBoard>): void {
    const former = flooded;
    flooded = new Uint8Array(cells.length);
    for (const cell of settled) flooded[cell] = 1;
    for (let cell = 0; cell < cells.length; cell++) {
      const color = cells[cell]!;
      if (color === scene?.board.cells[cell] && flooded[cell] === former[cell]) continue;
      const isFlooded = !!flooded[cell];
      const [tile, isWall] = [tiles[cell]!, color === WALL];
      if (isFlooded && former[cell] && !isNamed(cell)) {
        tile.setAttribute("data-color", `${color}`);
        continue;
      }
      const name = isWall ? t.wall : (symbols?.[color] ?? nameOf(color));
      const label = [names[cell], (!isFlooded || isNamed(cell)) && name, isFlooded && t.flooded];
      set(tile, {
        "data-color": isWall ? undefined : color,
        "data-flooded": isFlooded,
        "aria-label": label.filter(Boolean).join(", "),
      });
      if (!isLettered) continue;
      tint(tile, color);
      tile.classList.toggle("flooded", isFlooded);
      setText(tile, isWall ? "" : glyphOf(color));
    }
  }

  function showRegion({ board: now, settled }: Scene<FloodBoard>): void {
    const color = now.cells[now.start]!;
    // The two regions take turns on top, which spares making one at each move.
    regions.reverse();
    const [under, over] = regions as [Region, Region?];
    (over ?? under).show(settled, color, glyphOf(color));
    if (!over) return;
    const isWave = scene && settled.length >= scene.settled.length;
    set(under.element, { "data-wave": isWave ? "under" : "gone" });
    set(over.element, { "data-wave": isWave ? "over" : undefined });
  }

  return {
    board,
    controls: palette?.element,
    shape: palette?.element.matches(".crowded") ? "crowded-colors" : "",
    show(next, nextMarks = {}) {
      if (next.board !== scene?.board) {
        showTiles(next);
        showRegion(next);
      }
      scene = next;
      marks = nextMarks;
      palette?.show(scene, marks, scene.board.cells[scene.board.start]);
      showPreview();
      rings.show(marks.ringed);
    },
    commandFor: palette?.commandFor ?? grid.commandFor,
    focus: palette ? () => board.focus({ preventScroll: true }) : grid.focus,
    resetCursor: () => palette?.resetCursor(),
  };
}
