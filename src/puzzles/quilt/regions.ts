// A board as its player sees it: whole regions, each with a middle to point at.
import type { Grid } from "../../core/grid.ts";
import { drawingOf, meanOf } from "../../core/shapes.ts";
import { neighborsOf } from "../../core/tiling.ts";
import { cellOfMove, colorOfMove, regionsOf } from "./rules.ts";

export interface Region {
  readonly color: number;
  readonly cells: readonly number[];
  /** The tiles farthest from its border, and of those the nearest to its center. */
  readonly middles: readonly number[];
  /** The first of them, by which a move names the region. */
  readonly middle: number;
  readonly neighbors: Set<Region>;
}

export interface RegionMap {
  readonly all: readonly Region[];
  /** By cell. A gap has none. */
  readonly at: readonly (Region | undefined)[];
}

const SIDES = { squares: 4, triangles: 3, hexagons: 6, ring: 2 };
/** Distances that differ by less are equal but for rounding. */
const TOLERANCE = 1e-6;

export function middlesOf(board: Grid, cells: readonly number[]): number[] {
  const [neighbors, { shapes }] = [neighborsOf(board), drawingOf(board)];
  const sides = SIDES[board.tiles ?? "squares"];
  let deepest = cells;
  for (let inner = cells; inner.length > 0; ) {
    deepest = inner;
    const held = new Set(inner);
    inner = inner.filter(
      (cell) => neighbors[cell]!.filter((next) => held.has(next)).length === sides,
    );
    // A ring of one color has no border.
    if (inner.length === deepest.length) break;
  }
  const [x, y] = meanOf(cells.map((cell) => shapes[cell]!.center));
  const away = deepest.map((cell) =>
    Math.hypot(shapes[cell]!.center[0] - x, shapes[cell]!.center[1] - y),
  );
  const least = Math.min(...away);
  return deepest.filter((_, index) => away[index]! < least + TOLERANCE).sort((a, b) => a - b);
}

export function mapRegions(board: Grid): RegionMap {
  const neighbors = neighborsOf(board);
  const all: Region[] = [];
  const at: (Region | undefined)[] = board.cells.map(() => undefined);
  for (const cells of regionsOf(board)) {
    const color = board.cells[cells[0]!]!;
    const middles = middlesOf(board, cells);
    const region = { color, cells, middles, middle: middles[0]!, neighbors: new Set<Region>() };
    all.push(region);
    for (const cell of cells) at[cell] = region;
  }
  for (const [cell, region] of at.entries()) {
    for (const next of neighbors[cell]!) {
      if (at[next] && at[next] !== region) region?.neighbors.add(at[next]);
    }
  }
  return { all, at };
}

/** The neighbors that a region would join by taking a color. */
export const joinedBy = ({ neighbors }: Region, color: number): Region[] =>
  [...neighbors].filter((other) => other.color === color);

export const countJoined = (board: Grid, move: number): number =>
  joinedBy(mapRegions(board).at[cellOfMove(move)]!, colorOfMove(move)).length;
