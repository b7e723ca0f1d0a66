// The borders of sets of tiles, as SVG paths with round corners.
import { drawingOf, type Point } from "../../core/shapes.ts";
import { type Layout, perLayout } from "../../core/tiling.ts";

/** The width of a tile, in the drawing's units. */
export const TILE = 100;
/** How far from a corner its curve begins. A hexagon has short sides, and would turn into a disc. */
const radiusOf = ({ tiles }: Layout): number => (tiles === "hexagons" ? 12 : 26);

/** One side of a tile, which runs clockwise. */
interface Edge {
  readonly cell: number;
  readonly from: Point;
  next?: Edge;
  /** The same side, as the tile across it has it. */
  twin?: Edge | undefined;
}

const edgesOf = perLayout((layout): Edge[][] => {
  const byEnds = new Map<string, Edge>();
  // Corners that are one must round alike, so the rounding keeps clear of the halves that they lie on.
  const nameOf = (point: Point) => point.map((value) => Math.floor(value + 0.123));
  return drawingOf(layout).shapes.map(({ corners }, cell) => {
    const edges = corners.map(([x, y]): Edge => ({ cell, from: [x * TILE, y * TILE] }));
    for (const [index, edge] of edges.entries()) {
      edge.next = edges[(index + 1) % edges.length]!;
      const [from, to] = [nameOf(edge.from), nameOf(edge.next.from)];
      edge.twin = byEnds.get(`${to} ${from}`);
      if (edge.twin) edge.twin.twin = edge;
      byEnds.set(`${from} ${to}`, edge);
    }
    return edges;
  });
});

const written = ([x, y]: Point): string => `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;

function isTurn([ax, ay]: Point, [bx, by]: Point, [cx, cy]: Point): boolean {
  return Math.abs((bx - ax) * (cy - by) - (by - ay) * (cx - bx)) > 1;
}

/** The corners of a shape whose sides have all moved inward by `gap`. */
export function inset(corners: readonly Point[], gap: number): Point[] {
  function inward([x, y]: Point, [toX, toY]: Point): Point {
    const length = Math.hypot(toX - x, toY - y);
    return [(y - toY) / length, (toX - x) / length];
  }
  return corners.map((corner, index) => {
    const [ax, ay] = inward(corners.at(index - 1)!, corner);
    const [bx, by] = inward(corner, corners[(index + 1) % corners.length]!);
    const scale = gap / (1 + ax * bx + ay * by);
    return [corner[0] + (ax + bx) * scale, corner[1] + (ay + by) * scale];
  });
}

/** A closed path through the corners. */
export function roundedPath(corners: readonly Point[], radius: number): string {
  function curveEnd([x, y]: Point, [toX, toY]: Point): string {
    const share = Math.min(0.5, radius / Math.hypot(toX - x, toY - y));
    return written([x + (toX - x) * share, y + (toY - y) * share]);
  }
  const curves = corners.flatMap((corner, index) => {
    const [before, after] = [corners.at(index - 1)!, corners[(index + 1) % corners.length]!];
    if (!isTurn(before, corner, after)) return [];
    return `${curveEnd(corner, before)}Q${written(corner)} ${curveEnd(corner, after)}`;
  });
  return `M${curves.join("L")}Z`;
}

/** Walks each border of the cells, keeping them on the right. Corners do not join. */
export function outline(
  layout: Layout,
  cells: readonly number[],
  radius = radiusOf(layout),
): string {
  const edges = edgesOf(layout);
  const isHeld = new Uint8Array(edges.length);
  for (const cell of cells) isHeld[cell] = 1;
  const isInner = ({ twin }: Edge) => twin && isHeld[twin.cell];
  const walked = new Set<Edge>();
  let path = "";
  for (const cell of cells) {
    for (let edge of edges[cell]!) {
      if (isInner(edge) || walked.has(edge)) continue;
      const corners: Point[] = [];
      while (!walked.has(edge)) {
        walked.add(edge);
        corners.push(edge.from);
        for (edge = edge.next!; isInner(edge); ) edge = edge.twin!.next!;
      }
      path += roundedPath(corners, radius);
    }
  }
  return path;
}
