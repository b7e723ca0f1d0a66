/**
 * The graph of a board's regions, as lists that the host writes. The flood is region 0, and nearer
 * ones come first. Colors are numbered from 0 with no gaps, the flood's first.
 */
export class Regions {
  readonly colorOf: StaticArray<i32>;
  /** The fewest borders between each region and the flood. */
  readonly distanceOf: StaticArray<i32>;
  /** One cell of each region, in rows of `width`. It serves only to spread the landmarks. */
  readonly cellOf: StaticArray<i32>;
  /** Region `r` has the neighbors from `firstNeighbor[r]` up to `firstNeighbor[r + 1]`. */
  readonly firstNeighbor: StaticArray<i32>;
  readonly neighbors: StaticArray<i32>;
  readonly count: i32;
  readonly colorCount: i32;
  private readonly width: i32;

  constructor(count: i32, colorCount: i32, neighborCount: i32, width: i32) {
    this.width = width;
    this.count = count;
    this.colorCount = colorCount;
    this.colorOf = new StaticArray<i32>(count);
    this.distanceOf = new StaticArray<i32>(count);
    this.cellOf = new StaticArray<i32>(count);
    this.firstNeighbor = new StaticArray<i32>(count + 1);
    this.neighbors = new StaticArray<i32>(neighborCount);
  }

  rowOf(region: i32): i32 {
    return this.cellOf[region] / this.width;
  }

  columnOf(region: i32): i32 {
    return this.cellOf[region] % this.width;
  }
}
