// Where a board ends on a plain page. It may have islands, and whole lines of one color.
import { MAX_SIDE } from "../../core/grid.ts";
import { cornersOf } from "../frame.ts";
import { areaOf, type Box, blend, distance, heightOf, holds, widthOf } from "../pixels.ts";
import { bodyOf, isEven, type Place, placesIn, type Sheet } from "../samples.ts";
import { lineOf, moved, OUTWARD, SIDES, type Side } from "./sides.ts";

const ALIKE = 12;
/** What stands out less than this from the page may be a panel or an empty slot. */
const FAINT = 34;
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
  if (corners.filter((color) => distance(color, page) < ALIKE).length < 3) return undefined;
  const contrastAt = (place: Place) =>
    holds(room, place[1] + 0.5, place[0] + 0.5) ? distance(bodyOf(sheet.patchAt(place)), page) : 0;
  const isNeat = (place: Place) => isEven(sheet.patchAt(place));
  const isTiled = (line: readonly Place[]) =>
    line.some((place) => contrastAt(place) > FAINT) && line.every(isNeat);

  function shrunk(box: Box): Box {
    const side = areaOf(box) > 0 && SIDES.find((side) => !isTiled(lineOf(box, side)));
    return side ? shrunk(moved(box, side, -1)) : box;
  }

  const drawnIn = (line: readonly Place[]) => line.filter((place) => contrastAt(place) > ALIKE);

  /** The box out to the next line that has something in it. */
  function reach(box: Box, side: Side, blanks = 0): Box {
    const next = moved(box, side, 1);
    const goesOn = blanks < WIDEST_GAP && drawnIn(lineOf(next, side)).length === 0;
    return goesOn ? reach(next, side, blanks + 1) : next;
  }

  function grown(box: Box): Box {
    if (Math.max(widthOf(box), heightOf(box)) > MAX_SIDE) return box;
    const side = SIDES.find((side) => isTiled(lineOf(reach(box, side), side)));
    return side ? grown(reach(box, side)) : box;
  }

  /** Whether the tiles stop at a side, and are no part of something larger. */
  function endsAt(box: Box, side: Side): boolean {
    const out = 0.75 * OUTWARD[side];
    const [x, y] = side === "left" || side === "right" ? [out, 0] : [0, out];
    return lineOf(box, side).every((place) => {
      const beyond = sheet.colorAt(place[1] + 0.5 + x, place[0] + 0.5 + y);
      // In a JPEG, a bold tile bleeds into the page.
      return distance(beyond, page) < ALIKE + contrastAt(place) / 4;
    });
  }

  const core = shrunk(start);
  if (areaOf(core) === 0 || !placesIn(core).every(isNeat)) return undefined;
  const box = [grown(core), core].find((one) => SIDES.every((side) => endsAt(one, side)));
  if (!box) return undefined;
  // A margin of about one cell all round may be the board's own rim.
  const mayBeRim = SIDES.every((side) => Math.abs(Math.abs(room[side] - box[side]) - 0.85) < 0.3);
  const unsure = SIDES.filter((side) => {
    const beyond = drawnIn(lineOf(reach(box, side), side));
    const isMoved = (box[side] - start[side]) * OUTWARD[side] > 0;
    return mayBeRim || isMoved || beyond.filter(isNeat).length > beyond.length / 2;
  });
  return { box, unsure };
}
