// A picture in; a grid of colors, and the cells in doubt, out.
import { type Grid, MAX_SIDE, range } from "../core/grid.ts";
import { type Cells, type Palette, sortCells } from "./cells.ts";
import { type Settled, settle } from "./extent.ts";
import { findFrames } from "./frames.ts";
import {
  areaOf,
  type Color,
  type Pixels,
  scaled,
  shrink,
  type Upright,
  widthOf,
} from "./pixels.ts";
import { patchAt } from "./samples.ts";
import { trust } from "./trust.ts";

/** A cell is a place in `colors`, which are in order of first appearance. */
export interface Sighting extends Grid {
  readonly frame: Upright;
  readonly colors: readonly Color[];
  /** The cells that may be misread, in order. */
  readonly doubts: readonly number[];
}

/** A larger picture is shrunk to this many pixels or fewer. */
const WORKING_PIXELS = 2.2e6;
const MOST_TRIED = 10;
/** A second board with this share of the first one's score may be the one that was meant. */
const RIVAL = 0.8;
/** A board with only this share of the best lattice's support is probably a scrap of something else. */
const SLIGHT = 0.02;
const CORNERS = ["left", "top", "right", "bottom"] as const;

const factorOf = ({ width, height }: Pixels) =>
  Math.ceil(Math.sqrt((width * height) / WORKING_PIXELS));

/** The board in a picture, if it has one. */
export function findGrid(picture: Pixels, palette: Palette): Sighting | undefined {
  const factor = factorOf(picture);
  const pixels = shrink(picture, factor);
  const tried: Upright[] = [];
  const found: { board: Settled; score: number }[] = [];
  const candidates = findFrames(pixels);
  for (const candidate of candidates) {
    const { frame, support } = candidate;
    if (tried.length === MOST_TRIED || support < (found[0]?.score ?? 0) * RIVAL) break;
    if (Math.max(frame.width, frame.height) > MAX_SIDE + 2) continue;
    if (tried.some((known) => isSame(known, frame))) continue;
    tried.push(frame);
    const board = settle(pixels, candidate, palette);
    const score = support * trust(board, pixels, palette);
    // Cells that are all alike are only a blank, unless they were seen to be tiles.
    const isSeen = board.colors.length > 1 || candidate.evidenceAt(0, 0) === "tile";
    if (score > 0 && isSeen && support > areaOf(board.frame) / 10) found.push({ board, score });
    found.sort((one, other) => other.score - one.score);
  }
  if (!found[0]) return undefined;
  const { board, score } = found[0];
  const hasRival = found.some(
    (other) => other.score > score * RIVAL && isApart(other.board.frame, board.frame),
  );
  const isGuess = hasRival || score < candidates[0]!.support * SLIGHT || board.colors.length === 1;
  return sightingOf(
    board,
    scaled(board.frame, factor),
    isGuess ? range(board.cells.length) : board.unsure,
  );
}

/** The board within corners that someone has marked. */
export function readGrid(picture: Pixels, frame: Upright, palette: Palette): Sighting {
  const factor = factorOf(picture);
  const pixels = shrink(picture, factor);
  const small = scaled(frame, 1 / factor);
  const patches = range(frame.height).flatMap((row) =>
    range(frame.width).map((column) => patchAt(pixels, small, row, column)),
  );
  return sightingOf(sortCells(patches, palette), frame, []);
}

function sightingOf(
  { cells, colors, doubts }: Cells,
  frame: Upright,
  unsure: readonly number[],
): Sighting {
  const order = [...new Set(cells)];
  return {
    width: frame.width,
    height: frame.height,
    cells: cells.map((id) => order.indexOf(id)),
    frame,
    colors: order.map((id) => colors[id]!),
    doubts: [...new Set([...doubts, ...unsure])].sort((one, other) => one - other),
  };
}

function isSame(one: Upright, other: Upright): boolean {
  const slack = widthOf(one) / one.width / 8;
  return (
    one.width === other.width &&
    one.height === other.height &&
    CORNERS.every((side) => Math.abs(one[side] - other[side]) < slack)
  );
}

function isApart(one: Upright, other: Upright): boolean {
  return (
    Math.max(one.left, other.left) >= Math.min(one.right, other.right) ||
    Math.max(one.top, other.top) >= Math.min(one.bottom, other.bottom)
  );
}
