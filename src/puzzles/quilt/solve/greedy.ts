import { range } from "../../../core/grid.ts";
import { neighborsOfRegion, type Regions } from "../../../core/regions.ts";
import { moveOf } from "../rules.ts";

const largest = (sizes: readonly number[]) => sizes.indexOf(Math.max(...sizes));

/** A first line: the region with the most neighbors takes in as many as it can, again and again. */
export function greedyLine(regions: Regions): number[] {
  const { palette, colorOf, cellOf, firstNeighbor } = regions;
  const start = largest(
    range(colorOf.length).map((region) => firstNeighbor[region + 1]! - firstNeighbor[region]!),
  );
  const seen = new Set([start]);
  const edgeByColor = palette.map((): number[] => []);
  const moves: number[] = [];
  for (let taken = [start]; ; ) {
    for (const region of taken) {
      for (const other of neighborsOfRegion(regions, region)) {
        if (!seen.has(other)) edgeByColor[colorOf[other]!]!.push(other);
        seen.add(other);
      }
    }
    const color = largest(edgeByColor.map((edge) => edge.length));
    taken = edgeByColor[color]!.splice(0);
    if (taken.length === 0) return moves;
    moves.push(moveOf(cellOf[start]!, palette[color]!));
  }
}
