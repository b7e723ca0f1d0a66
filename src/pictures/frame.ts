// Where a board lies in a picture: four corners, since a photo shows it turned or at an angle.
import type { Size } from "../core/grid.ts";
import type { Box } from "./pixels.ts";

export type Point = readonly [x: number, y: number];

/** Clockwise from the top left. */
export type Corners = readonly [Point, Point, Point, Point];

/** A board's outer corners, with its columns as `width` and its rows as `height`. */
export interface Frame extends Size {
  readonly corners: Corners;
}

export const cornersOf = ({ left, top, right, bottom }: Box): Corners => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

/** The upright box that holds the points. */
export function boxAround(points: readonly Point[]): Box {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return {
    left: Math.min(...xs),
    top: Math.min(...ys),
    right: Math.max(...xs),
    bottom: Math.max(...ys),
  };
}

export function moved(frame: Frame, move: (x: number, y: number) => Point): Frame {
  const [a, b, c, d] = frame.corners;
  return { ...frame, corners: [move(...a), move(...b), move(...c), move(...d)] };
}

export const scaled = (frame: Frame, across: number, down = across): Frame =>
  moved(frame, (x, y) => [x * across, y * down]);

/** Whether the corners go clockwise round a shape with no dent, as those of any board do. */
export function isConvex(corners: Corners): boolean {
  return corners.every(([x, y], at) => {
    const [next, last] = [corners[(at + 1) % 4]!, corners[(at + 3) % 4]!];
    return (next[0] - x) * (last[1] - y) > (next[1] - y) * (last[0] - x);
  });
}

/** From a place on the board, in cells from its top left corner, to the picture, in perspective. */
export function projection({ width, height, corners }: Frame): (x: number, y: number) => Point {
  const [[x0, y0], [x1, y1], [x2, y2], [x3, y3]] = corners;
  const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  // How much farther from the camera the right side and the bottom are.
  const right = (skewX * (y3 - y2) - skewY * (x3 - x2)) / area;
  const bottom = (skewY * (x1 - x2) - skewX * (y1 - y2)) / area;
  return (x, y) => {
    const across = x / width;
    const down = y / height;
    const depth = 1 + right * across + bottom * down;
    return [
      (x0 + (x1 * (1 + right) - x0) * across + (x3 * (1 + bottom) - x0) * down) / depth,
      (y0 + (y1 * (1 + right) - y0) * across + (y3 * (1 + bottom) - y0) * down) / depth,
    ];
  };
}
