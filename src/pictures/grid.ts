// A picture in; a grid of colors, and the cells in doubt, out.
import { type Grid, range } from "../core/grid.ts";
import { fail, ok, type Result } from "../core/result.ts";
import { findButtons } from "./buttons.ts";
import type { Palette } from "./cells.ts";
import { hasSlantedTiles, shadowed } from "./check.ts";
import { chooseBoard } from "./choice.ts";
import { findEdges } from "./edges.ts";
import { boxAround, cornersOf, type Frame, moved, projection, scaled } from "./frame.ts";
import { areaOf, type Color, opaque, type Pixels, shrink } from "./pixels.ts";
import { sheetOf } from "./samples.ts";
import { findViews, straighten } from "./straighten.ts";
import { HOLE, readTiles, type Tiles } from "./tiles.ts";

/** A cell is a place in `colors`, which are in order of first appearance, or `HOLE`. */
export interface Sighting extends Grid {
  readonly frame: Frame;
  readonly colors: readonly Color[];
  /** The cells that may be misread, in order. */
  readonly doubts: readonly number[];
  readonly background: Color;
  /** The colors whose tiles have a pattern on them. */
  readonly marked: readonly number[];
  /** Looks for the colors that have a button. */
  buttons(): number[];
}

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

/** The board in a picture. Views are tried until one leaves little in doubt. */
export function findGrid(picture: Pixels, palette: Palette): Result<Sighting, Unread> {
  const factor = factorOf(picture);
  const pixels = shrink(opaque(picture), factor);
  const edges = findEdges(pixels);
  // Triangles seen at the right angle pair up into squares, so they are not straightened.
  const isSlanted = hasSlantedTiles(edges, {
    left: 0,
    top: 0,
    right: pixels.width,
    bottom: pixels.height,
  });
  let best: Find | undefined;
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
  const box = { left: 0, top: 0, right: frame.width, bottom: frame.height };
  return {
    ...sightingOf(pixels, readTiles(sheetOf(pixels, small), box, palette), small, []),
    frame,
  };
}

function sightingOf(
  pixels: Pixels,
  tiles: Tiles,
  frame: Frame,
  unsure: readonly number[],
): Sighting {
  const order = [...new Set(tiles.cells)].filter((id) => id !== HOLE);
  const colors = order.map((id) => tiles.colors[id]!);
  return {
    width: frame.width,
    height: frame.height,
    cells: tiles.cells.map((id) => (id === HOLE ? HOLE : order.indexOf(id))),
    frame,
    colors,
    doubts: [...new Set([...tiles.doubts, ...shadowed(tiles), ...unsure])].sort(
      (one, other) => one - other,
    ),
    background: tiles.background,
    marked: range(order.length).filter((at) => tiles.marked.includes(order[at]!)),
    buttons: () => findButtons(pixels, frame, colors),
  };
}
