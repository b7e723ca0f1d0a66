// Where a board ends on a plain page. It may have islands, and whole lines of one color.
import { MAX_SIDE } from "../../core/grid.ts";
import { cornersOf } from "../frame.ts";
import {
  areaOf,
  type Box,
  blend,
  type Color,
  distance,
  heightOf,
  holds,
  widthOf,
} from "../pixels.ts";
import { bodyOf, isEven, type Place, placesIn, type Sheet } from "../samples.ts";
import { lineOf, moved, OUTWARD, SIDES, type Side } from "./sides.ts";

const ALIKE = 12;
/** The most blank lines between two islands. */
const WIDEST_GAP = 2;

/**
 * The box of the tiles that keep step with those in `start`, if only the page lies around it.
 * A side is unsure if it was moved out, or if more of what looks like tiles lies beyond it.
 */
export function boxOnPage(
  sheet: Sheet,
  start: Box,
  room: Box,
): { box: Box; unsure: Side[] } | undefined {
  const corners = cornersOf(room).map((corner) => sheet.colorAt(...corner));
  const page = blend(corners);
  const isPage = (color: Color) => distance(color, page) < ALIKE;
  if (corners.filter(isPage).length < 3) return undefined;
  const isDrawn = (place: Place) =>
    holds(room, place[1] + 0.5, place[0] + 0.5) && !isPage(bodyOf(sheet.patchAt(place)));
  const isNeat = (place: Place) => isEven(sheet.patchAt(place));

  const isTiled = (line: readonly Place[]) => line.some(isDrawn) && line.every(isNeat);

  function shrunk(box: Box): Box {
    const side = areaOf(box) > 0 && SIDES.find((side) => !isTiled(lineOf(box, side)));
    return side ? shrunk(moved(box, side, -1)) : box;
  }

  /** The box out to the next line that has something in it, and the share of that which is tiles. */
  function reach(box: Box, side: Side, blanks = 0): { next: Box; tiles: number } {
    const next = moved(box, side, 1);
    const drawn = lineOf(next, side).filter(isDrawn);
    if (drawn.length === 0 && blanks < WIDEST_GAP) return reach(next, side, blanks + 1);
    return { next, tiles: drawn.filter(isNeat).length / (drawn.length || 1) };
  }

  function grown(box: Box): Box {
    if (Math.max(widthOf(box), heightOf(box)) > MAX_SIDE) return box;
    const more = SIDES.map((side) => reach(box, side)).find(({ tiles }) => tiles === 1);
    return more ? grown(more.next) : box;
  }

  /** Whether the tiles stop at a side, and are no part of something larger. */
  function endsAt(box: Box, side: Side): boolean {
    const out = 0.75 * OUTWARD[side];
    const [x, y] = side === "left" || side === "right" ? [out, 0] : [0, out];
    return lineOf(box, side).every((place) => {
      const beyond = sheet.colorAt(place[1] + 0.5 + x, place[0] + 0.5 + y);
      // In a JPEG, a bold tile bleeds into the page.
      const bleed = distance(bodyOf(sheet.patchAt(place)), page) / 4;
      return distance(beyond, page) < ALIKE + bleed;
    });
  }

  const core = shrunk(start);
  if (areaOf(core) === 0 || !placesIn(core).every(isNeat)) return undefined;
  const box = [grown(core), core].find((one) => SIDES.every((side) => endsAt(one, side)));
  if (!box) return undefined;
  const isUnsure = (side: Side) =>
    (box[side] - start[side]) * OUTWARD[side] > 0 || reach(box, side).tiles > 0.5;
  return { box, unsure: SIDES.filter(isUnsure) };
}
