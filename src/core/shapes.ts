// Where each tile lies when it is drawn. The unit is the width of the largest circle in a tile.
import { range } from "./grid.ts";
import { type Layout, perLayout, pointsUp, type Size, type Tiling } from "./tiling.ts";

export type Point = readonly [x: number, y: number];

export interface Shape {
  readonly center: Point;
  /** Clockwise. Tiles that touch have the corners of their edge in common. */
  readonly corners: readonly Point[];
}

/** A drawn board: its size, and a shape for each cell. */
export interface Drawing extends Size {
  readonly shapes: readonly Shape[];
}

const ROOT_3 = Math.sqrt(3);
/** A ring's curves are drawn as about this many straight lines, all the way round. */
const RING_STEPS = 48;
const SMALLEST_RING_RADIUS = 1.2;

export const meanOf = (points: readonly Point[]): Point => [
  points.reduce((sum, [x]) => sum + x, 0) / points.length,
  points.reduce((sum, [, y]) => sum + y, 0) / points.length,
];

/** `turn` is clockwise from the top, in whole turns. */
const toward = ([x, y]: Point, distance: number, turn: number): Point => [
  x + distance * Math.sin(2 * Math.PI * turn),
  y - distance * Math.cos(2 * Math.PI * turn),
];

function regular(center: Point, sides: number, firstTurn: number): Shape {
  const radius = 0.5 / Math.cos(Math.PI / sides);
  const corners = range(sides).map((side) => toward(center, radius, firstTurn + side / sides));
  return { center, corners };
}

function ringPart(count: number, column: number): Shape {
  const radius = Math.max(SMALLEST_RING_RADIUS, 0.5 + count / (2 * Math.PI));
  const middle: Point = [radius + 0.5, radius + 0.5];
  const steps = Math.ceil(RING_STEPS / count);
  const arc = (distance: number) =>
    range(steps + 1).map((step) => toward(middle, distance, (column - 0.5 + step / steps) / count));
  const corners = [...arc(radius + 0.5), ...arc(radius - 0.5).reverse()];
  return { center: toward(middle, radius, column / count), corners };
}

const SHAPES: Record<Tiling, (row: number, column: number, size: Size) => Shape> = {
  squares: (row, column) => regular([column + 0.5, row + 0.5], 4, -1 / 8),
  triangles(row, column) {
    const isUp = pointsUp(row, column);
    return regular([((column + 1) * ROOT_3) / 2, 1.5 * row + (isUp ? 1 : 0.5)], 3, isUp ? 0 : 0.5);
  },
  hexagons: (row, column) =>
    regular([column + (row % 2 ? 1 : 0.5), (1 + 1.5 * row) / ROOT_3], 6, 0),
  ring: (_row, column, { width }) => ringPart(width, column),
};

const flipped = ([x, y]: Point): Point => [y, x];

/** The drawing's edge, without the error that sines leave in it. */
const farthest = (shapes: readonly Shape[], axis: 0 | 1): number =>
  shapes
    .flatMap(({ corners }) => corners)
    .reduce((most, point) => Math.max(most, Number(point[axis].toFixed(3))), 0);

export const drawingOf = perLayout((layout: Layout): Drawing => {
  const { width, height, tiles = "squares", sideways } = layout;
  const shapes = range(width * height).map((cell) => {
    const { center, corners } = SHAPES[tiles](Math.floor(cell / width), cell % width, layout);
    return sideways
      ? { center: flipped(center), corners: corners.map(flipped).reverse() }
      : { center, corners };
  });
  return { width: farthest(shapes, 0), height: farthest(shapes, 1), shapes };
});
