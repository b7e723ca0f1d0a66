// Where a board lies in a picture: four corners, since a photo shows it turned or at an angle.
import { drawingOf, type Point } from "../core/shapes.ts";
import { type Layout, layoutOf, type Size } from "../core/tiling.ts";
import type { Box } from "./pixels.ts";

export type { Point };

/** Clockwise from the top left. */
export type Corners = readonly [Point, Point, Point, Point];

/** A board's layout, and the corners of the box around its tiles. The picture may cut some off. */
export interface Frame extends Layout {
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

/** The nearest layout that a frame can have. A ring is not read, and squares have no sideways. */
export function readable(layout: Layout): Layout {
  const { width, height, tiles } = layout;
  return tiles === "triangles" || tiles === "hexagons" ? layoutOf(layout) : { width, height };
}

/** Squares need no drawing to be measured. */
export const drawnSize = (layout: Layout): Size => (layout.tiles ? drawingOf(layout) : layout);

/** The middle of a cell, in the picture. */
export const spotOf = (frame: Frame, cell: number): Point =>
  projection(frame)(...drawingOf(frame).shapes[cell]!.center);

/** The corners of a cell, in the picture. */
export function outlineOf(frame: Frame, cell: number): Point[] {
  const project = projection(frame);
  return drawingOf(frame).shapes[cell]!.corners.map((corner) => project(...corner));
}

/** From a point of the board's drawing, in which a square is 1 wide, to the picture, in perspective. */
export function projection(frame: Frame): (x: number, y: number) => Point {
  const { width, height } = drawnSize(frame);
  const [[x0, y0], [x1, y1], [x2, y2], [x3, y3]] = frame.corners;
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
