// The buttons beside a board, which show what colors are in play.
import { findBlobs } from "./blobs.ts";
import { boxAround, cornersOf, type Frame } from "./frame.ts";
import { nearest } from "./groups.ts";
import { tintOf } from "./light.ts";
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
    if ([-0.2, 1.2].some((down) => distance(color, sheet.colorAt(0.5, down)) < 12)) return [];
    const id = nearest(colors, color);
    const isAlike =
      distance(color, colors[id]!) < 70 && distance(tintOf(color), tintOf(colors[id]!)) < 0.2;
    return isAlike ? [{ id, x, y, short, long }] : [];
  });
  const sets = buttons.map((one) => {
    const alike = buttons.filter((other) => {
      const apart = [Math.abs(one.x - other.x), Math.abs(one.y - other.y)];
      const isNear = Math.min(...apart) < one.short / 4 || Math.max(...apart) < 3 * one.long;
      return (
        isNear &&
        Math.abs(Math.log(one.long / other.long)) + Math.abs(Math.log(one.short / other.short)) <
          0.3
      );
    });
    return [...new Set(alike.map(({ id }) => id))];
  });
  const most = sets.reduce((best, set) => (set.length > best.length ? set : best), []);
  return most.length > colors.length / 2 ? most : [];
}
