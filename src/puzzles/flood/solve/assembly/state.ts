import { Graph } from "./graph";
import { firstOf, Mask, only } from "./mask";
import { OVERHEAD } from "./memory";
import { firstRegion, RegionSet, setBytes } from "./set";

/**
 * A position. A color whose regions are all reached is played at once, and that move is free; the
 * search chooses and counts only the others, the paid moves.
 */
export class State {
  /** The regions that are flooded or touch the flood. */
  readonly reached: RegionSet = RegionSet.empty();
  readonly flooded: RegionSet = RegionSet.empty();
  /** The colors that have not had their free move. The board is won when there are none. */
  colorsLeft: Mask = 0;

  constructor(private readonly graph: Graph) {}

  static get cost(): i32 {
    return 2 * (RegionSet.cost + OVERHEAD);
  }

  /** The board as it was given, before the moves that are free there. */
  reset(): void {
    this.reached.clear();
    this.flooded.clear();
    this.flooded.add(0);
    this.graph.addAround(this.reached, 0);
    this.colorsLeft = this.graph.colors;
    if (this.graph.farthestOf[0] === 0) this.colorsLeft ^= 1;
  }

  @inline
  copy(source: State): void {
    this.reached.copy(source.reached);
    this.flooded.copy(source.flooded);
    this.colorsLeft = source.colorsLeft;
  }

  /** Becomes `parent` after a paid move, and the free ones that follow. */
  follow(parent: State, color: i32): void {
    this.copy(parent);
    this.flood(this.graph.ofColor[color]);
    this.playFreeMoves();
  }

  playFreeMoves(): void {
    while (this.playFreeRound() !== 0);
  }

  /** Plays the colors whose regions are all reached, and tells which. That may free others. */
  playFreeRound(): Mask {
    const graph = this.graph;
    const reached = this.reached;
    const farthestOf = graph.farthestOf;
    let likely: Mask = 0;
    for (let colors = this.colorsLeft; colors !== 0; colors &= colors - 1) {
      likely |= u64(reached.has(farthestOf[firstOf(colors)])) << firstOf(colors);
    }
    let free: Mask = 0;
    for (; likely !== 0; likely &= likely - 1) {
      if (reached.contains(graph.ofColor[firstOf(likely)])) free |= only(firstOf(likely));
    }
    this.colorsLeft ^= free;
    for (let colors = free; colors !== 0; colors &= colors - 1) {
      this.flood(graph.ofColor[firstOf(colors)]);
    }
    return free;
  }

  /** Floods those of some regions that are reached. It must reach no more of them by that. */
  flood(regions: RegionSet): void {
    const graph = this.graph;
    const reached = this.reached;
    const flooded = this.flooded;
    for (let at = 0, end = setBytes; at < end; at += 16) {
      const offered = v128.and(regions.vector(at), reached.vector(at));
      const taken = v128.andnot(offered, flooded.vector(at));
      if (!v128.any_true(taken)) continue;
      flooded.addVector(at, taken);
      for (let bits = i64x2.extract_lane(taken, 0); bits !== 0; bits &= bits - 1) {
        graph.addAround(reached, firstRegion(bits, at));
      }
      for (let bits = i64x2.extract_lane(taken, 1); bits !== 0; bits &= bits - 1) {
        graph.addAround(reached, firstRegion(bits, at + 8));
      }
    }
  }

  /** A word of the regions that are reached but not flooded. */
  @inline
  waiting(at: i32): u64 {
    return this.reached.word(at) & ~this.flooded.word(at);
  }
}
