import { Mask, only } from "./mask";
import { Regions } from "./regions";
import { RegionSet, setBytes } from "./set";

/** The regions' colors and neighbors, as sets. */
export class Graph {
  readonly colors: Mask;
  readonly all: RegionSet = RegionSet.empty();
  /** By color: its regions, and the farthest of them. */
  readonly ofColor: StaticArray<RegionSet>;
  readonly farthestOf: StaticArray<i32>;

  // Neighbors are about as far from the start as each other, and so lie close together in a set.
  // Only that stretch is kept: `span` vectors for each region, from the place in `firstPlace`.
  private readonly span: i32;
  private readonly firstPlace: StaticArray<i32>;
  private readonly stretches: StaticArray<v128>;

  constructor(readonly regions: Regions) {
    const count = regions.count;
    const span = setBytes > 32 ? widestStretch(regions) : 2;
    this.colors = only(regions.colorCount) - 1;
    this.ofColor = new StaticArray<RegionSet>(regions.colorCount);
    this.farthestOf = new StaticArray<i32>(regions.colorCount);
    this.span = span;
    this.firstPlace = new StaticArray<i32>(count);
    this.stretches = new StaticArray<v128>(span * count);
    for (let color = 0; color < regions.colorCount; color++) {
      this.ofColor[color] = RegionSet.empty();
    }
    const around = RegionSet.empty();
    for (let region = 0; region < count; region++) {
      this.all.add(region);
      this.ofColor[regions.colorOf[region]].add(region);
      this.farthestOf[regions.colorOf[region]] = region;
      this.keepStretch(region, around);
    }
  }

  /** Adds a region and its neighbors to a set. */
  @inline
  addAround(set: RegionSet, region: i32): void {
    const stretches = this.stretches;
    const place = this.firstPlace[region];
    const span = this.span;
    set.addVector(place, stretches[span * region]);
    set.addVector(place + 16, stretches[span * region + 1]);
    for (let at = 2; at < span; at++) set.addVector(place + 16 * at, stretches[span * region + at]);
  }

  /** `around` is an empty set to work in, and is left empty. */
  private keepStretch(region: i32, around: RegionSet): void {
    const regions = this.regions;
    around.add(region);
    let nearest = region;
    for (let at = regions.firstNeighbor[region]; at < regions.firstNeighbor[region + 1]; at++) {
      around.add(regions.neighbors[at]);
      nearest = min(nearest, regions.neighbors[at]);
    }
    const first = min(16 * (nearest >> 7), setBytes - 16 * this.span);
    this.firstPlace[region] = first;
    for (let at = 0; at < this.span; at++) {
      this.stretches[this.span * region + at] = around.vector(first + 16 * at);
      around.setVector(first + 16 * at, i64x2(0, 0));
    }
  }
}

/** In vectors, which hold 2 ** 7 regions each. */
function widestStretch(regions: Regions): i32 {
  let widest = 2;
  for (let region = 0; region < regions.count; region++) {
    let nearest = region;
    let farthest = region;
    for (let at = regions.firstNeighbor[region]; at < regions.firstNeighbor[region + 1]; at++) {
      nearest = min(nearest, regions.neighbors[at]);
      farthest = max(farthest, regions.neighbors[at]);
    }
    widest = max(widest, (farthest >> 7) - (nearest >> 7) + 1);
  }
  return widest;
}
