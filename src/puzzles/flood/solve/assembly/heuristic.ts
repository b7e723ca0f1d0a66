import { Regions } from "./regions";

/** Each sweep shortens the distances along paths that turn once more toward or from the start. */
const SWEEPS = 4;
/** A larger board gets more landmarks: a vector of 16 for so many regions. */
const REGIONS_PER_VECTOR = 300;
const MOST_VECTORS = 8;
/** Weights are this much apart for each step outward, plus a remainder that breaks ties. */
const WEIGHT_PER_STEP = 4;

/**
 * Landmarks spread over the far parts of the board, and about how far each region is from them.
 * They guide the beam and prune nothing, so they need not be exact.
 */
export class Heuristic {
  /** There are 16 landmarks to a vector. */
  readonly vectorCount: i32;
  /** By region: its distance to each landmark, in a byte. */
  readonly distances: StaticArray<v128>;
  /** By region: what it counts for while it is not reached. */
  readonly weightOf: StaticArray<i32>;
  totalWeight: i32 = 1;

  constructor(private readonly regions: Regions) {
    const vectorCount = min(1 + regions.count / REGIONS_PER_VECTOR, MOST_VECTORS);
    this.vectorCount = vectorCount;
    this.distances = new StaticArray<v128>(regions.count * vectorCount).fill(i64x2(-1, -1));
    this.weightOf = new StaticArray<i32>(regions.count);
    const farthest = regions.distanceOf[regions.count - 1];
    for (let region = 0; region < regions.count; region++) {
      const steps = farthest + regions.distanceOf[region];
      this.weightOf[region] = WEIGHT_PER_STEP * steps + (region % (WEIGHT_PER_STEP + 1));
      this.totalWeight += this.weightOf[region];
    }
    this.placeLandmarks();
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      for (let step = 0; step < regions.count; step++) {
        this.shorten(sweep % 2 === 0 ? regions.count - 1 - step : step);
      }
    }
  }

  /** Each is far from the start, and on the grid far from those before it. */
  private placeLandmarks(): void {
    const regions = this.regions;
    const bytes = changetype<StaticArray<u8>>(this.distances);
    const landmarkCount = 16 * this.vectorCount;
    const gaps = new StaticArray<i32>(regions.count);
    for (let region = 0; region < regions.count; region++) {
      // A region is about two tiles across.
      gaps[region] = 2 * regions.distanceOf[region];
    }
    for (let landmark = 0, next = regions.count - 1; landmark < landmarkCount; landmark++) {
      bytes[landmarkCount * next + landmark] = 0;
      const row = regions.rowOf(next);
      const column = regions.columnOf(next);
      for (let region = 0, most = 0; region < regions.count; region++) {
        const gap = abs(regions.rowOf(region) - row) + abs(regions.columnOf(region) - column);
        gaps[region] = min(gaps[region], gap);
        const remoteness = gaps[region] * regions.distanceOf[region];
        if (remoteness >= most) next = region;
        most = max(most, remoteness);
      }
    }
  }

  private shorten(region: i32): void {
    const regions = this.regions;
    const distances = this.distances;
    for (let vector = 0; vector < this.vectorCount; vector++) {
      let least = i64x2(-1, -1);
      for (let at = regions.firstNeighbor[region]; at < regions.firstNeighbor[region + 1]; at++) {
        least = i8x16.min_u(least, distances[this.vectorCount * regions.neighbors[at] + vector]);
      }
      const place = this.vectorCount * region + vector;
      distances[place] = i8x16.min_u(distances[place], i8x16.add_sat_u(least, i8x16.splat(1)));
    }
  }
}
