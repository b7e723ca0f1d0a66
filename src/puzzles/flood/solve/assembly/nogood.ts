import { Graph } from "./graph";
import { firstOf, only } from "./mask";
import { OVERHEAD } from "./memory";
import { RegionSet, setBytes } from "./set";
import { State } from "./state";

/** The room for the field before the sets, which keeps them aligned. */
const HEADER = 16;

/**
 * Regions of which a state must have reached one, if it is to win in some number of paid moves.
 * It is sealed: it holds a region of every color that touches it, so no free move leads into it.
 */
@unmanaged
export class Nogood {
  // Its two sets follow this field, so that one fetch brings all.
  /** When it last served in a proof. */
  lastUse: i32;

  static allocate(): Nogood {
    return changetype<Nogood>(heap.alloc(HEADER + 2 * setBytes));
  }

  /** What one takes of the heap, with its place in lists. */
  static get cost(): i32 {
    return HEADER + 2 * setBytes + OVERHEAD;
  }

  @inline
  get regions(): RegionSet {
    return changetype<RegionSet>(changetype<usize>(this) + HEADER);
  }

  /** Its regions, and those that touch them. */
  @inline
  get neighborhood(): RegionSet {
    return changetype<RegionSet>(changetype<usize>(this) + HEADER + setBytes);
  }

  /** A vector of its regions and its doors of one color: the regions of that color that touch it. */
  @inline
  withDoors(ofColor: RegionSet, at: i32): v128 {
    return v128.or(
      this.regions.vector(at),
      v128.and(this.neighborhood.vector(at), ofColor.vector(at)),
    );
  }

  clear(): void {
    this.regions.clear();
    this.neighborhood.clear();
  }

  @inline
  add(graph: Graph, region: i32): void {
    this.regions.add(region);
    graph.addAround(this.neighborhood, region);
  }

  /** Adds the farthest region that `state` has not reached, of each color that leaves a gap. */
  seal(graph: Graph, state: State): void {
    let lacking = state.colorsLeft;
    for (let colors = lacking; colors !== 0; ) {
      const color = firstOf(colors);
      const ofColor = graph.ofColor[color];
      colors &= colors - 1;
      if (this.regions.meets(ofColor)) {
        lacking ^= only(color);
      } else if (this.neighborhood.meets(ofColor)) {
        this.add(graph, ofColor.lastOutside(state.reached));
        lacking ^= only(color);
        colors = lacking;
      }
    }
  }
}
