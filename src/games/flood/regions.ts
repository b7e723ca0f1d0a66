import type { FloodBoard } from "./rules.ts";

/** A board as a graph of its patches of one color. The flood is region 0; nearer ones come first. */
export interface Regions {
  readonly count: number;
  /** The board's color IDs. Solvers name a color by its place in this list, which has no gaps. */
  readonly palette: readonly number[];
  readonly colorOf: readonly number[];
  /** The fewest borders between each region and the flood. */
  readonly distanceOf: readonly number[];
  readonly neighborsOf: readonly (readonly number[])[];
}

export function findRegions({ width, cells, start }: FloodBoard): Regions {
  const regionOf = new Array<number>(cells.length).fill(-1);
  /** For each region, the cells of other colors that it touches. */
  const rims: number[][] = [];
  const palette: number[] = [];
  const colorOf: number[] = [];
  const distanceOf: number[] = [];
  const neighborsOf: number[][] = [];

  function addRegion(seed: number, distance: number): void {
    const id = cells[seed]!;
    const rim: number[] = [];
    const visit = (cell: number): void => {
      if (cells[cell] !== id) rim.push(cell);
      else if (regionOf[cell] === -1) {
        regionOf[cell] = rims.length;
        pending.push(cell);
      }
    };
    const pending: number[] = [];
    visit(seed);
    for (let cell = pending.pop(); cell !== undefined; cell = pending.pop()) {
      if (cell >= width) visit(cell - width);
      if (cell % width > 0) visit(cell - 1);
      if (cell % width < width - 1) visit(cell + 1);
      if (cell + width < cells.length) visit(cell + width);
    }
    if (!palette.includes(id)) palette.push(id);
    colorOf.push(palette.indexOf(id));
    distanceOf.push(distance);
    rims.push(rim);
  }

  addRegion(start, 0);
  const lastSeenFrom = new Array<number>(cells.length).fill(-1);
  for (let region = 0; region < rims.length; region++) {
    const neighbors: number[] = [];
    for (const cell of rims[region]!) {
      if (regionOf[cell] === -1) addRegion(cell, distanceOf[region]! + 1);
      const neighbor = regionOf[cell]!;
      if (lastSeenFrom[neighbor] !== region) neighbors.push(neighbor);
      lastSeenFrom[neighbor] = region;
    }
    neighborsOf.push(neighbors);
  }
  return { count: rims.length, palette, colorOf, distanceOf, neighborsOf };
}
