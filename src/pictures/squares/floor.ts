// A checked floor behind a board keeps step better than the board does, so it must be set aside.
import { cornersOf } from "../frame.ts";
import {
  blend,
  boxOf,
  type Color,
  distance,
  heightOf,
  mean,
  type Pixels,
  type Upright,
  widthOf,
} from "../pixels.ts";
import { type Place, placesIn, type Sheet, sheetOf } from "../samples.ts";

export type Floor = (x: number, y: number) => boolean;

/** Among lamps that are lit at random, one block of four in eight is checked. */
const LEAST_SHARE = 0.35;
const LEAST_BLOCKS = 16;
/** Light changes a floor's color by less than this. */
const ALIKE = 50;

/** Whether a point is on the checked floor that a frame has found, if it has found one. */
export function findFloor(pixels: Pixels, frame: Upright): Floor | undefined {
  const sheet = sheetOf(pixels, { ...frame, corners: cornersOf(frame) });
  const blocks = placesIn(boxOf({ width: frame.width - 1, height: frame.height - 1 }));
  const checked = blocks
    .map((place) => checkAt(sheet, place))
    .filter((color) => color !== undefined);
  if (checked.length < Math.max(LEAST_BLOCKS, blocks.length * LEAST_SHARE)) return undefined;
  const usual = blend(checked);
  const isFloorBlock = (place: Place) => {
    const color = checkAt(sheet, place);
    return color && distance(color, usual) < ALIKE;
  };
  const known = new Map<string, boolean>();
  return (x, y) => {
    const row = Math.floor(((y - frame.top) / heightOf(frame)) * frame.height);
    const column = Math.floor(((x - frame.left) / widthOf(frame)) * frame.width);
    const key = `${row} ${column}`;
    if (!known.has(key)) known.set(key, blockAt([row - 1, column - 1]).some(isFloorBlock));
    return known.get(key)!;
  };
}

const blockAt = ([top, left]: Place) => placesIn({ left, top, right: left + 2, bottom: top + 2 });

/** The mean color of the block of four cells from a place, if they are checked. */
function checkAt(sheet: Sheet, place: Place): Color | undefined {
  const colors = blockAt(place).map(([row, column]) => sheet.colorAt(column + 0.5, row + 0.5));
  const step = (one: number, other: number) => distance(colors[one]!, colors[other]!);
  const isChecked = Math.min(step(0, 1), step(2, 3)) > 8 + 2 * Math.max(step(0, 3), step(1, 2));
  return isChecked ? blend(colors, mean) : undefined;
}
