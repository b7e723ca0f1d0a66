// A picture in; a grid of colors, and the cells in doubt, out.
import type { Grid } from "../core/grid.ts";
import { fail, ok, type Result } from "../core/result.ts";
import { layoutOf, type Tiling } from "../core/tiling.ts";
import { findButtons } from "./buttons.ts";
import type { Palette } from "./colors/cells.ts";
import { HOLE } from "./colors/cells.ts";
import { type Edges, findEdges } from "./edges.ts";
import { boxAround, cornersOf, type Frame, moved, projection, scaled } from "./frame.ts";
import { findBar } from "./mosaic/bar.ts";
import { findMosaic, type Mosaic, readMosaic } from "./mosaic/mosaic.ts";
import { areaOf, boxOf, type Color, opaque, type Pixels, shrink } from "./pixels.ts";
import { sheetOf } from "./samples.ts";
import { hasSlantedTiles, offHue, shadowed } from "./squares/check.ts";
import { chooseBoard } from "./squares/choice.ts";
import { findViews, straighten } from "./squares/straighten.ts";
import { readTiles, type Tiles } from "./squares/tiles.ts";

/** A cell is a place in `colors`, which are in order of first appearance, or `HOLE`. */
export interface Sighting extends Grid {
  readonly frame: Frame;
  readonly colors: readonly Color[];
  /** The cells that may be misread, in order. */
  readonly doubts: readonly number[];
  /** What shows between or around squares. Among other tiles, a cell that shows it is a hole. */
  readonly background?: Color;
  /** The board is all of the picture. */
  readonly isFilled?: boolean;
  /** The colors whose tiles have a pattern on them. */
  readonly marked: readonly number[];
  /** Looks for the colors that have a button. */
  buttons(): number[];
}

/** With more cells in doubt. */
export const doubting = (seen: Sighting, cells: readonly number[]): Sighting => ({
  ...seen,
  doubts: [...new Set([...seen.doubts, ...cells])].sort((one, other) => one - other),
});

/** Why a picture gives no board. Marking its corners and size gets past each of these. */
export interface Unread {
  /** Nothing like a board; a grid that does not explain the picture; lamps of unknown extent. */
  readonly code: "no-board" | "unclear-board" | "unknown-size";
  readonly guess?: Frame | undefined;
}

/** The best that one view of the picture gave. */
interface Find {
  readonly seen: Sighting;
  /** Comparable between views. */
  readonly score: number;
  readonly problem?: Unread["code"] | undefined;
}

/** A larger picture is shrunk to this many pixels or fewer. */
const WORKING_PIXELS = 2.2e6;

const factorOf = ({ width, height }: Pixels) =>
  Math.ceil(Math.sqrt((width * height) / WORKING_PIXELS));

/** The board in a picture, of the given tiles or of any. */
export function findGrid(
  picture: Pixels,
  palette: Palette,
  tiles: Tiling | undefined,
  likely: Tiling | undefined,
): Result<Sighting, Unread> {
  const factor = factorOf(picture);
  const pixels = shrink(opaque(picture), factor);
  const edges = findEdges(pixels);
  const isSlanted = hasSlantedTiles(edges, boxOf(pixels));
  const bar = "atMost" in palette ? findBar(pixels, edges) : undefined;
  function asMosaic(): Result<Sighting, Unread> {
    const found = findMosaic(pixels, edges, palette, bar, tiles);
    return found
      ? judged(plainSighting(found, scaled(found.frame, factor)), palette)
      : fail({ code: "no-board" });
  }
  const asSquares = () => findSquares(pixels, edges, palette, factor, isSlanted);
  if (tiles === "triangles" || tiles === "hexagons") return asMosaic();
  if (tiles) return asSquares();
  const isLikely = isSlanted || bar || likely === "triangles" || likely === "hexagons";
  const [one, other] = isLikely ? [asMosaic, asSquares] : [asSquares, asMosaic];
  const first = one();
  if (first.ok) return first;
  const second = other();
  return second.ok || !first.error.guess ? second : first;
}

function judged(seen: Sighting, palette: Palette): Result<Sighting, Unread> {
  const { cells, colors, doubts, frame } = seen;
  const tiles = cells.filter((id) => id !== HOLE).length;
  if (colors.length < 2)
    return fail(
      "exactly" in palette ? { code: "unknown-size", guess: frame } : { code: "no-board" },
    );
  const isClear = doubts.filter((cell) => cells[cell] !== HOLE).length <= tiles / 5;
  return isClear ? ok(seen) : fail({ code: "unclear-board", guess: frame });
}

/** Views are tried until one leaves little in doubt. */
function findSquares(
  pixels: Pixels,
  edges: Edges,
  palette: Palette,
  factor: number,
  isSlanted: boolean,
): Result<Sighting, Unread> {
  let best: Find | undefined;
  // Triangles seen at the right angle pair up into squares, so they are not straightened.
  for (const view of isSlanted ? [undefined] : findViews(edges, pixels)) {
    const straight = view ? straighten(pixels, view) : pixels;
    const choice = chooseBoard(
      straight,
      view ? findEdges(straight) : edges,
      palette,
      Boolean(view),
    );
    if (!choice) continue;
    const { board, unsure, problem } = choice;
    const inView = { width: board.width, height: board.height, corners: cornersOf(board.frame) };
    const frame = scaled(view ? moved(inView, projection(view)) : inView, factor);
    const score = (choice.score * areaOf(boxAround(frame.corners))) / areaOf(board.frame);
    if (best && score <= best.score) continue;
    best = { score, problem, seen: { ...sightingOf(straight, board, inView, unsure), frame } };
    if (!problem && best.seen.doubts.length <= board.cells.length / 12) break;
  }
  if (!best || (isSlanted && (best.problem || best.seen.doubts.length > 0)))
    return fail({ code: "no-board" });
  return best.problem ? fail({ code: best.problem, guess: best.seen.frame }) : ok(best.seen);
}

/** The board within corners that someone has marked. */
export function readGrid(picture: Pixels, frame: Frame, palette: Palette): Sighting {
  const factor = factorOf(picture);
  const pixels = shrink(opaque(picture), factor);
  const small = scaled(frame, 1 / factor);
  if (frame.tiles) {
    const bar = "atMost" in palette ? findBar(pixels, findEdges(pixels)) : undefined;
    return plainSighting(readMosaic(pixels, small, palette, bar), frame);
  }
  const tiles = readTiles(sheetOf(pixels, small), boxOf(frame), palette);
  return { ...sightingOf(pixels, tiles, small, []), frame };
}

/** With its colors in order of first appearance. */
function plainSighting({ cells, colors, doubts }: Omit<Mosaic, "frame">, frame: Frame): Sighting {
  const order = [...new Set(cells)].filter((id) => id !== HOLE);
  return {
    ...layoutOf(frame),
    frame,
    cells: cells.map((id) => (id === HOLE ? HOLE : order.indexOf(id))),
    colors: order.map((id) => colors[id]!),
    doubts: [...new Set(doubts)].sort((one, other) => one - other),
    marked: [],
    buttons: () => [],
  };
}

function sightingOf(
  pixels: Pixels,
  tiles: Tiles,
  frame: Frame,
  unsure: readonly number[],
): Sighting {
  const doubts = [...tiles.doubts, ...shadowed(tiles), ...offHue(tiles), ...unsure];
  const seen = plainSighting({ ...tiles, doubts }, frame);
  const isFilled = areaOf(boxAround(frame.corners)) > 0.94 * areaOf(boxOf(pixels));
  return {
    ...seen,
    background: tiles.background,
    isFilled,
    marked: tiles.marked
      .map((id) => seen.colors.indexOf(tiles.colors[id]!))
      .filter((id) => id >= 0),
    buttons: () => findButtons(pixels, frame, seen.colors),
  };
}
