import { Blockers } from "./blockers";
import { Graph } from "./graph";
import { firstOf, Mask, only, sizeOf } from "./mask";
import { Nogood } from "./nogood";
import { firstRegion, RegionSet, setBytes } from "./set";
import { State } from "./state";

/** With more colors than this, weighing every blocker for each costs more than it saves. */
const MANY_COLORS = 12;

// A price is written straight into a float's bits, in halves of its exponent. These two keep every
// sum of prices inside the range of floats.
const START_PRICE = 440;
const FARTHEST_PRICED = 400;
const HALF_EXPONENT = 22;
/** The bits of a place in a mask. */
const PLACE_BITS = 6;

/** Turns a state that cannot win into a nogood. The smaller and farther, the more it stops. */
export class ConflictAnalysis {
  /** By run of 32 regions: what one costs in a nogood. It halves every two steps outward. */
  private readonly prices: StaticArray<v128>;
  private readonly trial: State;
  /** Working room: the regions of the blockers chosen so far. */
  private readonly chosen: RegionSet = RegionSet.empty();

  constructor(private readonly graph: Graph) {
    this.prices = new StaticArray<v128>(setBytes / 16);
    this.trial = new State(graph);
    const regions = graph.regions;
    const floats = changetype<StaticArray<u32>>(this.prices);
    for (let run = 0; run < floats.length; run++) {
      const distance = regions.distanceOf[min(32 * run + 16, regions.count - 1)];
      floats[run] = (START_PRICE - min(distance, FARTHEST_PRICED)) << HALF_EXPONENT;
    }
  }

  /** With no move left: what a state still lacks, once it is given all that does not win. */
  explainEnd(state: State, result: Nogood): void {
    const graph = this.graph;
    result.clear();
    for (let at = 0; at < setBytes; at += 8) {
      for (let bits = graph.all.word(at) & ~state.reached.word(at); bits !== 0; bits &= bits - 1) {
        const region = firstRegion(bits, at);
        if (state.reached.has(region)) continue;
        if (this.winsWith(region, state, result.regions)) result.add(graph, region);
        else state.copy(this.trial);
      }
    }
  }

  /** With every color blocked: a blocker for each, with the regions of that color that touch it. */
  explain(blockers: Blockers, result: Nogood): void {
    const graph = this.graph;
    const chosen = this.chosen;
    chosen.clear();
    result.clear();
    const isHasty = sizeOf(blockers.state.colorsLeft) > MANY_COLORS;
    let used: Mask = 0;
    // Colors with few blockers choose first, so that the others can share their regions.
    for (let most = 1, colors = blockers.state.colorsLeft; colors !== 0; most *= 2) {
      let due: Mask = 0;
      for (let rest = colors; rest !== 0; rest &= rest - 1) {
        due |= u64(sizeOf(blockers.against[firstOf(rest)]) <= most) << firstOf(rest);
      }
      colors ^= due;
      for (; due !== 0; due &= due - 1) {
        const ofColor = graph.ofColor[firstOf(due)];
        const against = blockers.against[firstOf(due)];
        const choices = isHasty && (against & used) !== 0 ? against & used : against;
        const place = this.cheapest(blockers, choices, ofColor, result.regions);
        const blocker = blockers.list[place];
        used |= only(place);
        blocker.lastUse = result.lastUse;
        for (let at = 0, end = setBytes; at < end; at += 16) {
          result.regions.addVector(at, blocker.withDoors(ofColor, at));
          result.neighborhood.addVector(at, blocker.neighborhood.vector(at));
          chosen.addVector(at, blocker.regions.vector(at));
        }
      }
    }
    for (let at = 0, end = setBytes; at < end; at += 8) {
      for (
        let doors = result.regions.word(at) & ~chosen.word(at);
        doors !== 0;
        doors &= doors - 1
      ) {
        graph.addAround(result.neighborhood, firstRegion(doors, at));
      }
    }
    result.seal(graph, blockers.state);
  }

  /** Whether one more region wins by free moves, as each of `winners` does. */
  private winsWith(region: i32, state: State, winners: RegionSet): bool {
    const graph = this.graph;
    const trial = this.trial;
    trial.copy(state);
    trial.reached.add(region);
    if (!trial.reached.contains(graph.ofColor[graph.regions.colorOf[region]])) return false;
    while (trial.playFreeRound() !== 0) {
      if (trial.reached.meets(winners)) return true;
    }
    return trial.colorsLeft === 0;
  }

  /** The place of the blocker that, with its doors of a color, adds least to the regions `held`. */
  @inline
  private cheapest(blockers: Blockers, choices: Mask, ofColor: RegionSet, held: RegionSet): i32 {
    if (sizeOf(choices) === 1) return firstOf(choices);
    const prices = this.prices;
    let least = u64.MAX_VALUE;
    for (const end = setBytes; choices !== 0; choices &= choices - 1) {
      const blocker = blockers.list[firstOf(choices)];
      let sums = f32x4.splat(0);
      for (let at = 0; at < end; at += 16) {
        const added = i8x16.popcnt(v128.andnot(blocker.withDoors(ofColor, at), held.vector(at)));
        const counts = i32x4.extadd_pairwise_i16x8_s(i16x8.extadd_pairwise_i8x16_u(added));
        sums = f32x4.add(sums, f32x4.mul(f32x4.convert_i32x4_s(counts), prices[at >> 4]));
      }
      const front = f32x4.extract_lane(sums, 0) + f32x4.extract_lane(sums, 1);
      const back = f32x4.extract_lane(sums, 2) + f32x4.extract_lane(sums, 3);
      // Positive floats sort as their bits do.
      least = min(least, (u64(reinterpret<u32>(front + back)) << PLACE_BITS) | firstOf(choices));
    }
    return i32(least % (1 << PLACE_BITS));
  }
}
