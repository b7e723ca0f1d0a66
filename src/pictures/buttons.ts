// The buttons beside a board, which show what colors are in play.
import { findBlobs } from "./blobs.ts";
import { tintOf } from "./colors/light.ts";
import { boxAround, cornersOf, type Frame } from "./frame.ts";
import { type Color, distance, heightOf, holds, type Pixels, widthOf } from "./pixels.ts";
import { bodyOf, sheetOf } from "./samples.ts";

/** The colors in the fullest set of buttons, which are of one size and lie together. */
export function findButtons(pixels: Pixels, frame: Frame, colors: readonly Color[]): number[] {
  const board = boxAround(frame.corners);
  const pitch = widthOf(board) / frame.width;
  const buttons = findBlobs(pixels).flatMap((box) => {
    const [short, long] = [
      Math.min(widthOf(box), heightOf(box)),
      Math.max(widthOf(box), heightOf(box)),
    ];
    const [x, y] = [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
    if (
      short < Math.max(10, pitch * 0.4) ||
      long > Math.min(3 * short, widthOf(board) / 2) ||
      holds(board, x, y)
    )
      return [];
    const sheet = sheetOf(pixels, { width: 1, height: 1, corners: cornersOf(box) });
    const color = bodyOf(sheet.patchAt([0, 0]));
    // A button stands alone, where the squares of a checked floor meet at their corners.
    const goesOn = [-0.2, 1.2].some((down) =>
      [-0.2, 0.5, 1.2].some((across) => distance(color, sheet.colorAt(across, down)) < 12),
    );
    if (goesOn) return [];
    // A button is seldom in the same light as its tiles, so tint counts for most.
    const offsets = colors.map(
      (other) => distance(color, other) + 600 * distance(tintOf(color), tintOf(other)),
    );
    const id = offsets.indexOf(Math.min(...offsets));
    const isAlike =
      distance(color, colors[id]!) < 90 && distance(tintOf(color), tintOf(colors[id]!)) < 0.2;
    return isAlike ? [{ id, x, y, short, long }] : [];
  });
  const sets = buttons.flatMap((one) => {
    const alike = buttons.filter(
      ({ long, short }) =>
        Math.abs(Math.log(one.long / long)) + Math.abs(Math.log(one.short / short)) < 0.3,
    );
    // In a row or in a column. A shape far off the other way is only in line by chance.
    return (["x", "y"] as const).map((axis) => {
      const near = alike.filter(
        (other) =>
          Math.abs(one[axis] - other[axis]) < one.short / 4 ||
          Math.max(Math.abs(one.x - other.x), Math.abs(one.y - other.y)) < 3 * one.long,
      );
      return [...new Set(near.map(({ id }) => id))];
    });
  });
  const most = sets.reduce((best, set) => (set.length > best.length ? set : best), []);
  return most.length > colors.length / 2 ? most : [];
}
