import { neighborsOf as around } from "../../core/tiling.ts";
import { type FloodBoard, WALL } from "./rules.ts";

/** A board as a graph of its one-color patches. The flood is region 0; nearer ones come first. */
export interface Regions {
  /** The board's color IDs. The search names a color by its place here, which leaves no gaps. */
  readonly palette: readonly number[];
  readonly colorOf: readonly number[];
  /** The fewest borders between each region and the flood. */
  readonly distanceOf: readonly number[];
  readonly neighborsOf: readonly (readonly number[])[];
}

export function findRegions(board: FloodBoard): Regions {
  const { cells } = board;
  const palette = [...new Set(cells)].filter((cell) => cell !== WALL);
  const regionOf = cells.map(() => -1);
  const cellsOf: number[][] = [];
  const colorOf: number[] = [];
  const distanceOf: number[] = [];

  function addRegion(seed: number, distance: number): void {
    const members = [seed];
    regionOf[seed] = cellsOf.length;
    for (const member of members) {
      for (const cell of around(board)[member]!) {
        if (cells[cell] !== cells[seed] || regionOf[cell]! >= 0) continue;
        regionOf[cell] = cellsOf.length;
        members.push(cell);
      }
    }
    cellsOf.push(members);
    colorOf.push(palette.indexOf(cells[seed]!));
    distanceOf.push(distance);
  }

  addRegion(board.start, 0);
  const neighborsOf: number[][] = [];
  for (const [region, members] of cellsOf.entries()) {
    const touched = new Set<number>();
    for (const member of members) {
      for (const cell of around(board)[member]!) {
        if (cells[cell] === WALL) continue;
        if (regionOf[cell]! < 0) addRegion(cell, distanceOf[region]! + 1);
        if (regionOf[cell] !== region) touched.add(regionOf[cell]!);
      }
    }
    neighborsOf.push([...touched]);
  }
  return { palette, colorOf, distanceOf, neighborsOf };
}
