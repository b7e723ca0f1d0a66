import { Graph } from "./graph";
import { firstOf, Mask, sizeOf } from "./mask";
import { Nogood } from "./nogood";
import { RegionSet, setBytes } from "./set";
import { State } from "./state";

/** As many as a mask has bits. */
const CAPACITY = 64;

/** Nogoods that a state's next move must reach. Each blocks the colors that would not. */
export class Blockers {
  /** The colors left that none blocks. */
  open: Mask = 0;
  readonly list: StaticArray<Nogood> = new StaticArray<Nogood>(CAPACITY);
  private count: i32 = 0;
  /** By color left: the places in `list` of those that block it. */
  readonly against: StaticArray<Mask>;
  /** Working room: the reached regions of one color. */
  private readonly offered: RegionSet = RegionSet.empty();

  constructor(
    private readonly graph: Graph,
    readonly state: State,
  ) {
    this.against = new StaticArray<Mask>(graph.regions.colorCount);
  }

  /** Starts over, with the first `count` of some nogoods that the state has not reached. */
  reset(nogoods: StaticArray<Nogood>, count: i32): void {
    // Room is kept for one more against each color.
    const taken = min(count, CAPACITY - sizeOf(this.state.colorsLeft));
    for (let at = 0; at < taken; at++) this.list[at] = nogoods[at];
    this.count = taken;
    this.open = 0;
    for (let colors = this.state.colorsLeft; colors !== 0; colors &= colors - 1) {
      const color = firstOf(colors);
      const against = this.blocking(color, this.list, 0, taken);
      this.against[color] = against;
      this.open |= u64(against === 0) << color;
    }
    for (let at = taken; at < count; at += CAPACITY) {
      for (let colors = this.open; colors !== 0; colors &= (colors - 1) & this.open) {
        const against = this.blocking(firstOf(colors), nogoods, at, min(count, at + CAPACITY));
        if (against !== 0) this.admit(nogoods[at + firstOf(against)]);
      }
    }
  }

  /** Takes in a nogood that blocks an open color. */
  admit(nogood: Nogood): void {
    const place = this.count++;
    const wasOpen = this.open;
    this.list[place] = nogood;
    for (let colors = this.state.colorsLeft; colors !== 0; colors &= colors - 1) {
      const color = firstOf(colors);
      const isBlocked = this.blocking(color, this.list, place, place + 1);
      this.against[color] |= isBlocked << place;
      this.open &= ~(isBlocked << color);
    }
    assert(this.open !== wasOpen);
  }

  /** Which of some nogoods, counted from `first`, no reached region of a color touches. */
  @inline
  private blocking(color: i32, list: StaticArray<Nogood>, first: i32, end: i32): Mask {
    const ofColor = this.graph.ofColor[color];
    const reached = this.state.reached;
    const bytes = setBytes;
    const one = v128.and(ofColor.vector(0), reached.vector(0));
    const two = v128.and(ofColor.vector(16), reached.vector(16));
    const rest = this.offered;
    for (let at = 32; at < bytes; at += 16) {
      rest.setVector(at, v128.and(ofColor.vector(at), reached.vector(at)));
    }
    let found: Mask = 0;
    for (let place = end - 1; place >= first; place--) {
      const neighborhood = list[place].neighborhood;
      let doors = v128.or(
        v128.and(one, neighborhood.vector(0)),
        v128.and(two, neighborhood.vector(16)),
      );
      for (let at = 32; at < bytes; at += 16) {
        doors = v128.or(doors, v128.and(rest.vector(at), neighborhood.vector(at)));
      }
      found = 2 * found + u64(!v128.any_true(doors));
    }
    return found;
  }
}
