// Where a board ends. Blobs give a first guess, and what the cells look like corrects it.
import { MAX_SIDE, range } from "../core/grid.ts";
import type { Candidate } from "./candidate.ts";
import { type Cells, type Palette, sortCells } from "./cells.ts";
import { type Box, heightOf, type Pixels, type Upright, widthOf } from "./pixels.ts";
import { type Patch, patchAt } from "./samples.ts";

export interface Settled extends Cells {
  readonly frame: Upright;
  /** The cells that may lie outside the board, or beside a part of it that was missed. */
  readonly unsure: readonly number[];
}

// Here a box is in columns and rows, counted from the corner of the candidate's frame.
type Side = keyof Box;
type Place = readonly [row: number, column: number];

/** A candidate's lattice, laid over the picture. */
interface Sheet {
  readonly evidenceAt: Candidate["evidenceAt"];
  patchOf(place: Place): Patch;
  frameOf(box: Box): Upright;
  /** How many cells of the picture lie beyond a side. */
  roomAt(box: Box, side: Side): number;
}

const SIDES = ["left", "top", "right", "bottom"] as const;
const OUTWARD = { left: -1, top: -1, right: 1, bottom: 1 };
const MOST_CUTS = 4;

export function settle(pixels: Pixels, candidate: Candidate, palette: Palette): Settled {
  const sheet = sheetOf(pixels, candidate);
  const read = (box: Box) => sortCells(placesIn(box).map(sheet.patchOf), palette);
  let box: Box = { left: 0, top: 0, right: candidate.frame.width, bottom: candidate.frame.height };
  let seen = read(box);
  for (let cuts = 0; cuts < MOST_CUTS; cuts++) {
    const smaller = trimmed(sheet, box, seen);
    if (!smaller) break;
    [box, seen] = [smaller, read(smaller)];
  }

  const sure = grown(sheet, box, seen);
  // Lines of one color may be the page itself. They count if they end at once and make a square.
  const ends = SIDES.map((side) => plainEnd(sheet, sure, side, seen));
  const whole = ends.find((end) => end && isSquare(end)) ?? sure;
  const open = SIDES.filter((side, at) => {
    const { known, isMixed, tiles } = beyond(sheet, whole, side, seen);
    const mayGoOn = ends[at] && !isSquare(whole);
    return mayGoOn || tiles >= 0.5 || (known >= 0.4 && isMixed) || sheet.roomAt(whole, side) < -0.3;
  });
  const final = whole === box ? seen : read(whole);
  // A row of color buttons may lie right against a square board.
  const isButtons = (side: Side) => {
    const colors = lineOf(whole, side).map((place) => final.cells[cellIn(whole)(place)]);
    return isSquare(moved(whole, side, -1)) && new Set(colors).size === colors.length;
  };
  const guessed = SIDES.filter((side) => whole[side] !== sure[side] || isButtons(side));
  return {
    ...final,
    frame: sheet.frameOf(whole),
    unsure: [...open, ...guessed].flatMap((side) => lineOf(whole, side)).map(cellIn(whole)),
  };
}

/** Without a caption or a row of buttons that happens to keep step with the board. */
function trimmed({ evidenceAt }: Sheet, box: Box, { cells, doubts }: Cells): Box | undefined {
  const cellOf = cellIn(box);
  const doubted = new Set(doubts);
  const isDoubted = (place: Place) => doubted.has(cellOf(place));
  const isTile = (place: Place) => evidenceAt(...place) === "tile";
  let best: Box | undefined;
  let worst = 0.55;
  for (const side of SIDES) {
    for (const depth of [1, 2, 3]) {
      const rest = moved(box, side, -depth);
      if (Math.min(widthOf(rest), heightOf(rest)) < 2 + depth) break;
      const kept = placesIn(rest);
      const known = new Set(kept.map((place) => cells[cellOf(place)]));
      const isForeign = (place: Place) => known.size > 1 && !known.has(cells[cellOf(place)]);
      const isTiled = isSquare(rest) && kept.every(isTile);
      const isOdd = (place: Place) => isDoubted(place) || (isTiled && !isTile(place));
      const line = lineOf(moved(rest, side, 1), side);
      const strange =
        shareOf(line, (place) => isForeign(place) || (depth === 1 && isOdd(place))) -
        shareOf(kept, isDoubted) +
        (Number(isSquare(rest)) - Number(isSquare(box))) / 4;
      if (strange > worst) [best, worst] = [rest, strange];
    }
  }
  return best;
}

/** With the lines that have the board's colors but no tiles of their own, as a flooded area has. */
function grown(sheet: Sheet, box: Box, seen: Cells): Box {
  if (Math.max(widthOf(box), heightOf(box)) > MAX_SIDE) return box;
  const side = SIDES.find((side) => {
    const { known, isMixed, blobs } = beyond(sheet, box, side, seen);
    return known >= 0.7 && (isMixed || blobs >= 0.7);
  });
  return side ? grown(sheet, moved(box, side, 1), seen) : box;
}

/** The box with the lines of one color beyond a side, if there are some and they end together. */
function plainEnd(sheet: Sheet, box: Box, side: Side, seen: Cells): Box | undefined {
  for (let end = box; sheet.roomAt(end, side) >= 0.8; end = moved(end, side, 1)) {
    const { known, isMixed } = beyond(sheet, end, side, seen);
    if (known < 0.9 || isMixed) return end !== box && known <= 0.1 ? end : undefined;
  }
  return undefined;
}

/** How the next line beyond a side fits the board, in shares of its cells. */
function beyond({ patchOf, roomAt, evidenceAt }: Sheet, box: Box, side: Side, seen: Cells) {
  const line = lineOf(moved(box, side, 1), side);
  const colors = roomAt(box, side) < 0.5 ? [] : line.map((place) => seen.match(patchOf(place)));
  const known = colors.filter((color) => color !== undefined);
  return {
    known: known.length / line.length,
    isMixed: new Set(known).size > 1,
    tiles: shareOf(line, (place) => evidenceAt(...place) === "tile"),
    blobs: shareOf(line, (place) => evidenceAt(...place) !== "none"),
  };
}

function sheetOf(pixels: Pixels, { frame, evidenceAt }: Candidate): Sheet {
  const across = widthOf(frame) / frame.width;
  const down = heightOf(frame) / frame.height;
  const patches = new Map<string, Patch>();
  const frameOf = (box: Box): Upright => ({
    width: widthOf(box),
    height: heightOf(box),
    left: frame.left + box.left * across,
    top: frame.top + box.top * down,
    right: frame.left + box.right * across,
    bottom: frame.top + box.bottom * down,
  });
  return {
    evidenceAt,
    frameOf,
    patchOf(place) {
      const key = place.join();
      if (!patches.has(key)) patches.set(key, patchAt(pixels, frame, ...place));
      return patches.get(key)!;
    },
    roomAt(box, side) {
      const picture = { left: 0, top: 0, right: pixels.width, bottom: pixels.height };
      const pitch = side === "left" || side === "right" ? across : down;
      return ((picture[side] - frameOf(box)[side]) * OUTWARD[side]) / pitch;
    },
  };
}

const isSquare = (box: Box) => widthOf(box) === heightOf(box);

const cellIn =
  (box: Box) =>
  ([row, column]: Place) =>
    (row - box.top) * widthOf(box) + column - box.left;

const shareOf = <T>(items: readonly T[], test: (item: T) => boolean) =>
  items.filter(test).length / items.length;

function moved(box: Box, side: Side, by: number): Box {
  return { ...box, [side]: box[side] + by * OUTWARD[side] };
}

function placesIn(box: Box): Place[] {
  return range(heightOf(box)).flatMap((row) =>
    range(widthOf(box)).map((column): Place => [box.top + row, box.left + column]),
  );
}

/** The outermost line of a box. */
function lineOf(box: Box, side: Side): Place[] {
  const opposite = SIDES[(SIDES.indexOf(side) + 2) % 4]!;
  return placesIn({ ...box, [opposite]: box[side] - OUTWARD[side] });
}
