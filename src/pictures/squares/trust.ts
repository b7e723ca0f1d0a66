// Whether what was read is a board at all: text, tables and photos have lattices too.
import { MAX_SIDE, rows, type Size } from "../../core/grid.ts";
import { HOLE, type Palette } from "../colors/cells.ts";
import { areaOf, type Color, heightOf, mean, widest, widthOf } from "../pixels.ts";
import { hasTilesBetween, isInOrder, isLabelled, isSubdivided, isTooFine } from "./check.ts";
import type { Settled } from "./extent.ts";

const LEAST_SIDE = 3;

const ratio = (one: number, other: number) => Math.min(one / other, other / one);

/** A color less its lightness. */
function lessGray(color: Color): Color {
  const gray = mean(color);
  return [color[0] - gray, color[1] - gray, color[2] - gray];
}

/** No more than its holes are in doubt. */
export const isSure = ({ cells, doubts, unsure }: Settled): boolean =>
  unsure.length === 0 && doubts.every((cell) => cells[cell] === HOLE);

/** From 0, for what is no board, to 1. */
export function trust(board: Settled, picture: Size, palette: Palette, isPhoto: boolean): number {
  const { frame, cells, colors, doubts, unsure, blur, isOnPage } = board;
  const { width, height } = frame;
  const isFixed = "exactly" in palette;
  const aspect = ratio(widthOf(frame) / width, heightOf(frame) / height);
  // A quilt's slanted bands step as bricks do.
  const mayBeBricks = !palette.shading || aspect < 0.9;
  const isShaped =
    Math.min(width, height) >= LEAST_SIDE &&
    Math.max(width, height) <= MAX_SIDE &&
    ratio(width, height) >= 1 / 6 &&
    aspect > 0.4 &&
    areaOf(frame) >= (picture.width * picture.height) / 200 &&
    (isFixed || cells.length >= Math.max(16, colors.length * 2));
  if (
    !isShaped ||
    (isOnPage ? isSubdivided(board) : isTooFine(board, mayBeBricks)) ||
    isPatterned(board) ||
    hasTilesBetween(board) ||
    isInOrder(board)
  )
    return 0;

  const faults = blur * 1.5 + (doubts.length + unsure.length / 4) / cells.length;
  // Seen at an angle, a square is shorter one way.
  const squareness = Math.min(1, aspect * (isPhoto ? 1.25 : 1));
  const isSquare = width === height && squareness > 0.9;
  // Lamps may all be lit, but so little tells them from a keypad that all else must be just so.
  if (colors.length === 1)
    return isFixed && isSquare && faults < 0.02 && !isLabelled(board, widthOf(frame) / width, 18)
      ? 0.2
      : 0;

  // Print is shades of one color, and seldom makes a square. Bold colors excuse a few faults.
  const contrast = widest(colors);
  const isGray = widest(colors.map(lessGray)) < 20;
  const isClean = isSure(board) && blur <= 0.08 && squareness > 0.9;
  const isFlawless = isClean && blur < 0.005 && cells.length >= 20;
  const mayBePrint = isGray && (!isSquare || contrast < 100);
  if (mayBePrint && !(isFlawless || (isClean && contrast > (isFixed ? 60 : 200)))) return 0;
  if (isStriped(board) && !(isClean && (isSquare || isOnPage))) return 0;
  const isSorted = isSquare && !isGray && doubts.length + unsure.length === 0;
  const excused = isSorted ? 0.3 : Math.min(contrast / 350, isFixed ? 0.5 : 0.33);
  return faults > excused || blur > 0.2
    ? 0
    : (1 - faults) ** 3 * squareness * Math.min(1, contrast / 80, (12 / colors.length) ** 2);
}

/** Lines of text and the items of a list make rows of one color each. */
function isStriped({ frame, cells }: Settled): boolean {
  const plain = rows(frame, cells).filter((line) => new Set(line).size === 1);
  return new Set(plain.flat()).size > 1 && plain.length > 4 && plain.length >= frame.height * 0.4;
}

/** A tiled floor or a checked cloth repeats itself, and is larger than any such puzzle. */
function isPatterned({ width, cells, doubts }: Settled): boolean {
  const repeats = (by: number) =>
    cells.filter((id, cell) => cell >= by && id !== cells[cell - by]).length <=
    2 * doubts.length + cells.length / 50;
  const isChecked =
    cells.filter((id, cell) => cell % width > 1 && id !== cells[cell - 2]).length <=
    cells.length / 20 + 2 * doubts.length;
  return cells.length > 25 && new Set(cells).size > 1 && isChecked && repeats(2 * width);
}
