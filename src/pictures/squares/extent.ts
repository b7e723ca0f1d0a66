// Where a board ends. A candidate gives a first guess, and what the cells look like corrects it.
import { MAX_SIDE, range, type Size } from "../../core/grid.ts";
import type { Palette } from "../colors/cells.ts";
import { HOLE } from "../colors/cells.ts";
import { cornersOf } from "../frame.ts";
import {
  areaOf,
  type Box,
  distance,
  heightOf,
  type Pixels,
  type Upright,
  widthOf,
} from "../pixels.ts";
import { isEven, type Place, placesIn, sheetOf } from "../samples.ts";
import type { Candidate } from "./candidate.ts";
import { colorOf, offHue } from "./check.ts";
import { boxOnPage } from "./page.ts";
import { lineOf, moved, OUTWARD, SIDES, type Side } from "./sides.ts";
import { readTiles, type Tiles } from "./tiles.ts";

export interface Settled extends Tiles {
  readonly frame: Upright;
  /** The whole picture, in the columns and rows of `box`. */
  readonly room: Box;
  /** The cells that may lie outside the board, or beside a part of it that was missed. */
  readonly unsure: readonly number[];
  /** Whether tiles that were not read surely lie beyond it. */
  readonly goesOn: boolean;
  /** Whether it ends where a plain page begins, on every side. */
  readonly isOnPage?: boolean;
}

/** What is known beyond the cells of a reading. */
interface Around {
  readonly evidenceAt: Candidate["evidenceAt"];
  readonly room: Box;
}

const MOST_CUTS = 4;

// Here a box is in columns and rows, counted from the corner of the candidate's frame.
export function settle(
  pixels: Pixels,
  { frame, evidenceAt }: Candidate,
  palette: Palette,
): Settled {
  const sheet = sheetOf(pixels, { ...frame, corners: cornersOf(frame) });
  const [across, down] = [widthOf(frame) / frame.width, heightOf(frame) / frame.height];
  const room = {
    left: -frame.left / across,
    top: -frame.top / down,
    right: (pixels.width - frame.left) / across,
    bottom: (pixels.height - frame.top) / down,
  };
  const around = { evidenceAt, room };
  const read = (box: Box) => readTiles(sheet, box, palette);
  const settled = (tiles: Tiles, unsure: readonly Side[], goesOn: boolean): Settled => ({
    ...tiles,
    room,
    frame: {
      width: tiles.width,
      height: tiles.height,
      left: frame.left + tiles.box.left * across,
      top: frame.top + tiles.box.top * down,
      right: frame.left + tiles.box.right * across,
      bottom: frame.top + tiles.box.bottom * down,
    },
    unsure: unsure.flatMap((side) => lineOf(tiles.box, side)).map(cellIn(tiles.box)),
    goesOn,
  });
  let seen = read({ left: 0, top: 0, right: frame.width, bottom: frame.height });
  const reread = (box: Box) => (box === seen.box ? seen : read(box));
  const all = palette.shading && filling(room, seen, read);
  // A rim of one color is no page if its tiles show, or if it just fills the picture.
  const isFilled = all && placesIn(all.box).every((place) => isEven(sheet.patchAt(place)));
  const onPage = palette.shading && !isFilled && boxOnPage(sheet, seen.box, room);
  if (onPage && SIDES.every((side) => beyond(around, onPage.box, side, seen).tiles < 0.5))
    return { ...settled(reread(onPage.box), onPage.unsure, false), isOnPage: true };
  if (all) seen = all;
  for (let cuts = 0; !all && cuts < MOST_CUTS; cuts++) {
    const isHopeless = seen.doubts.length > Math.max(40, seen.cells.length / 3);
    const smaller = !isHopeless && trimmed(around, seen);
    if (!smaller) break;
    seen = read(smaller);
  }

  const sure = grown(around, seen.box, seen, "exactly" in palette);
  const isUsual = (box: Box) =>
    palette.sizes?.some((size) => isSameSize(size, { width: widthOf(box), height: heightOf(box) }));
  // Lines of one color may be the page itself. They count if they end at once and make a square.
  const ends = SIDES.map((side) => plainEnd(around, sure, side, seen));
  const whole = ends.find((end) => end && (isSquare(end) || isUsual(end))) ?? sure;
  const final = reread(whole);
  const open = (isUsual(whole) ? [] : SIDES).filter((side, at) => {
    const { known, isMixed, tiles, isSparse, repeats } = beyond(around, whole, side, final);
    const mayGoOn = (ends[at] && !isSquare(whole)) || (palette.shading && known >= 0.7);
    const isCut = roomAt(around, whole, side) < -0.3;
    return (
      mayGoOn ||
      isCut ||
      repeats >= 0.7 ||
      isSparse ||
      tiles >= 0.5 ||
      (known >= 0.4 && isMixed) ||
      spills(around, final, side, 0.25)
    );
  });
  // A row of color buttons may lie right against a square board.
  const isButtons = (side: Side) => {
    const colors = lineOf(whole, side).map((place) => final.cells[cellIn(whole)(place)]);
    return isSquare(moved(whole, side, -1)) && new Set(colors).size === colors.length;
  };
  const guessed = SIDES.filter((side) => whole[side] !== sure[side] || isButtons(side));
  const goesOn =
    open.length > 1 ||
    SIDES.some((side) => [0.5, 1.5].every((depth) => spills(around, final, side, depth)));
  return settled(final, [...open, ...guessed], goesOn);
}

/** All of the picture, if whole cells fill it and the board's own colors reach its sides. */
function filling(room: Box, seen: Tiles, read: (box: Box) => Tiles): Tiles | undefined {
  const [left = 0, top = 0, right = 0, bottom = 0] = SIDES.map((side) => Math.round(room[side]));
  const box = { left, top, right, bottom };
  if (SIDES.some((side) => Math.abs(room[side] - box[side]) > 0.2)) return undefined;
  if (areaOf(box) > 6 * seen.cells.length) return undefined;
  const all = read(box);
  const within = new Set(placesIn(seen.box).map((place) => all.cells[cellIn(box)(place)]));
  const isBoard = (side: Side) =>
    shareOf(lineOf(box, side), (place) => within.has(all.cells[cellIn(box)(place)])) > 0.5;
  return all.doubts.length < all.cells.length / 6 && SIDES.every(isBoard) ? all : undefined;
}

/** Either way round. */
export const isSameSize = (one: Size, other: Size): boolean =>
  one.width + one.height === other.width + other.height &&
  one.width * one.height === other.width * other.height;

/** Without a caption, a margin or a row of buttons that happens to keep step with the board. */
function trimmed({ evidenceAt }: Around, seen: Tiles): Box | undefined {
  const { box, cells, doubts } = seen;
  const strangers = new Set(offHue(seen));
  const cellOf = cellIn(box);
  const doubted = new Set(doubts);
  const isDoubted = (place: Place) => doubted.has(cellOf(place));
  const isTile = (place: Place) => evidenceAt(...place) === "tile";
  let best: Box | undefined;
  let worst = 0.55;
  for (const side of SIDES) {
    for (let depth = 1; depth <= 8; depth++) {
      const rest = moved(box, side, -depth);
      if (Math.min(widthOf(rest), heightOf(rest)) < 2 + depth) break;
      const kept = placesIn(rest);
      const known = new Set(kept.map((place) => cells[cellOf(place)]));
      const line = lineOf(moved(rest, side, 1), side);
      const isHole = (place: Place) => cells[cellOf(place)] === HOLE;
      const isGone = line.every((place) => isHole(place) || isDoubted(place));
      const isForeign = (place: Place) =>
        strangers.has(cellOf(place)) ||
        (isHole(place) ? isGone : known.size > 1 && !known.has(cells[cellOf(place)]));
      const isTiled = isSquare(rest) && kept.every(isTile);
      const isOdd = (place: Place) =>
        isDoubted(place) || (isTiled && !isTile(place) && !isHole(place));
      const shown = line.map((place) => (isDoubted(place) ? undefined : cells[cellOf(place)]));
      if (depth === 1 && isSquare(rest) && isEachOnce(shown, known.size)) return rest;
      const strange =
        shareOf(line, (place) => isForeign(place) || (depth === 1 && isOdd(place))) -
        shareOf(kept, isDoubted) +
        (Number(isSquare(rest)) - Number(isSquare(box))) / 4;
      if (strange > worst) [best, worst] = [rest, strange];
    }
  }
  return best;
}

/** Color buttons show each color once, which a line of a board seldom does. Some may be unknown. */
function isEachOnce(line: readonly (number | undefined)[], colors: number): boolean {
  const known = line.filter((id) => id !== undefined);
  const runs = known.filter((id, at) => id !== known[at - 1]);
  const mayBeAll = runs.length + line.length - known.length >= colors;
  return runs.length >= 5 && new Set(runs).size === runs.length && mayBeAll;
}

/** With the lines that have the board's colors but few tiles of their own: flooded, or full of holes. */
function grown(around: Around, box: Box, seen: Tiles, hasLamps: boolean): Box {
  if (Math.max(widthOf(box), heightOf(box)) > MAX_SIDE) return box;
  const side = SIDES.find((side) => {
    const { known, isMixed, tiles, blobs, isSparse } = beyond(around, box, side, seen);
    const line = lineOf(moved(box, side, 1), side);
    if (isSquare(box) && isEachOnce(line.map(seen.match), seen.colors.length - 1)) return false;
    const values = line.map(seen.match);
    const isHoled = values.includes(HOLE) && !values.includes(undefined) && known >= 0.5;
    if (isHoled) return true;
    const isUnseen = hasLamps && line.every(seen.isBlank) && tiles < 0.5;
    return (known >= 0.7 && (isMixed || (blobs >= 0.7 && !isUnseen))) || (hasLamps && isSparse);
  });
  return side ? grown(around, moved(box, side, 1), seen, hasLamps) : box;
}

/** The box with the lines of one color beyond a side, if there are some and they end together. */
function plainEnd(around: Around, box: Box, side: Side, seen: Tiles): Box | undefined {
  for (let end = box; roomAt(around, end, side) >= 0.8; end = moved(end, side, 1)) {
    const { known, isMixed } = beyond(around, end, side, seen);
    if (known < 0.9 || isMixed) return end !== box && known <= 0.1 ? end : undefined;
  }
  return undefined;
}

/** How the next line beyond a side fits the board, in shares of its cells. */
function beyond(around: Around, box: Box, side: Side, { match, isBlank, marked }: Tiles) {
  const line = lineOf(moved(box, side, 1), side);
  const isTile = (place: Place) => around.evidenceAt(...place) === "tile";
  const shown = roomAt(around, box, side) < 0.5 ? [] : line;
  const known = shown.map(match).filter((color) => color !== undefined && color !== HOLE);
  const drawn = shown.filter((place) => !isBlank(place));
  const alike = drawn.filter((place) => isTile(place) && match(place) !== undefined);
  return {
    known: known.length / line.length,
    isMixed: new Set(known).size > 1,
    /** A few of the board's own tiles, and little else. */
    isSparse: alike.length > drawn.length / 2,
    repeats: known.filter((color) => marked.includes(color!)).length / line.length,
    tiles: shareOf(line, isTile),
    blobs: shareOf(line, (place) => around.evidenceAt(...place) !== "none"),
  };
}

/** Whether the board's colors are found so many cells beyond a side, in step with it or not. */
function spills(around: Around, seen: Tiles, side: Side, depth: number): boolean {
  const { box, background, colorAt } = seen;
  if (roomAt(around, box, side) < depth) return false;
  const out = box[side] + depth * OUTWARD[side];
  const colors =
    side === "left" || side === "right"
      ? range(seen.height).map((row) => colorAt(out, box.top + row + 0.5))
      : range(seen.width).map((column) => colorAt(box.left + column + 0.5, out));
  const found = colors
    .filter((color) => distance(color, background) > 24)
    .map((color) => colorOf(seen, color))
    .filter((id) => id !== undefined);
  return found.length >= colors.length * 0.7 && new Set(found).size > 1;
}

/** How many cells of the picture lie beyond a side. */
const roomAt = ({ room }: Around, box: Box, side: Side) => (room[side] - box[side]) * OUTWARD[side];

const isSquare = (box: Box) => widthOf(box) === heightOf(box);

const cellIn =
  (box: Box) =>
  ([row, column]: Place) =>
    (row - box.top) * widthOf(box) + column - box.left;

const shareOf = <T>(items: readonly T[], test: (item: T) => boolean) =>
  items.filter(test).length / items.length;
