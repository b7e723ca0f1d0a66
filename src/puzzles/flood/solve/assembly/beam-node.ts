import { Graph } from "./graph";
import { Heuristic } from "./heuristic";
import { OVERHEAD } from "./memory";
import { firstRegion, setBytes } from "./set";
import { State } from "./state";

/** A state of the beam, and where it stands by the heuristic. */
export class BeamNode {
  readonly state: State;
  /** The distance from the reached regions to each landmark. */
  private readonly nearest: StaticArray<v128>;
  /** The weight of the regions that are not reached. */
  weightLeft: i32 = 0;

  constructor(
    graph: Graph,
    private readonly heuristic: Heuristic,
  ) {
    this.state = new State(graph);
    this.nearest = new StaticArray<v128>(heuristic.vectorCount);
  }

  static cost(heuristic: Heuristic): i32 {
    return State.cost + 16 * heuristic.vectorCount + 3 * OVERHEAD;
  }

  /** Goes to the start, after the moves that are free there. */
  reset(): void {
    this.state.reset();
    this.state.playFreeMoves();
    this.nearest.fill(i64x2(-1, -1));
    this.weightLeft = this.heuristic.totalWeight;
    const reached = this.state.reached;
    for (let at = 0; at < setBytes; at += 8) this.reach(reached.word(at), at);
  }

  /** Goes to `parent` after a paid move. */
  follow(parent: BeamNode, color: i32): void {
    this.state.follow(parent.state, color);
    for (let at = 0; at < this.heuristic.vectorCount; at++) this.nearest[at] = parent.nearest[at];
    this.weightLeft = parent.weightLeft;
    const now = this.state.reached;
    const before = parent.state.reached;
    for (let at = 0, end = setBytes; at < end; at += 8) {
      this.reach(now.word(at) ^ before.word(at), at);
    }
  }

  /**
   * Lower is more promising: the square of the weight left, times a sum in which a landmark counts
   * 1.3 times as much for each step that it is away.
   */
  rank(): u32 {
    let sums = f32x4.splat(0);
    for (let at = 0; at < this.heuristic.vectorCount; at++) {
      const low = powers(i16x8.extend_low_i8x16_u(this.nearest[at]));
      const high = powers(i16x8.extend_high_i8x16_u(this.nearest[at]));
      sums = f32x4.add(sums, f32x4.add(low, high));
    }
    const front = f32x4.extract_lane(sums, 0) + f32x4.extract_lane(sums, 1);
    const back = f32x4.extract_lane(sums, 2) + f32x4.extract_lane(sums, 3);
    // The bits of a float are close to its logarithm.
    return (reinterpret<u32>(front + back) >> 1) + reinterpret<u32>(<f32>this.weightLeft);
  }

  @inline
  private reach(bits: u64, place: i32): void {
    for (; bits !== 0; bits &= bits - 1) {
      const region = firstRegion(bits, place);
      const heuristic = this.heuristic;
      const count = heuristic.vectorCount;
      this.weightLeft -= heuristic.weightOf[region];
      for (let at = 0; at < count; at++) {
        this.nearest[at] = i8x16.min_u(this.nearest[at], heuristic.distances[count * region + at]);
      }
    }
  }
}

// The upper half of a float's bits is close to its logarithm, with 128 for each doubling.
const HALF_FLOAT_OF_ONE: i16 = 0x3f80;
const HALF_FLOAT_STEP: i16 = 48;
const UPPER_HALF = -0x10000;

/** About 1.3 to the power of each of eight numbers, added in pairs. Each becomes half a float. */
function powers(exponents: v128): v128 {
  const steps = i16x8.mul(exponents, i16x8.splat(HALF_FLOAT_STEP));
  const halves = i16x8.add(steps, i16x8.splat(HALF_FLOAT_OF_ONE));
  return f32x4.add(i32x4.shl(halves, 16), v128.and(halves, i32x4.splat(UPPER_HALF)));
}
