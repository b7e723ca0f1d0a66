import { Graph } from "./graph";
import { firstOf } from "./mask";
import { RegionSet, setBytes } from "./set";
import { State } from "./state";

/** One game from the start, with its free moves spelled out. */
export class Line {
  readonly moves: StaticArray<u8>;
  length: i32 = 0;
  paid: i32 = 0;
  readonly state: State;

  constructor(private readonly graph: Graph) {
    this.moves = new StaticArray<u8>(graph.regions.count);
    this.state = new State(graph);
    this.restart();
  }

  restart(): void {
    this.length = 0;
    this.paid = 0;
    this.state.reset();
    this.playFreeMoves();
  }

  /** Makes a paid move, and the free ones that follow. */
  play(color: i32): void {
    this.paid++;
    this.note(color);
    this.state.flood(this.graph.ofColor[color]);
    this.playFreeMoves();
  }

  /** Finishes by always taking the most regions. */
  playGreedily(): void {
    while (this.state.colorsLeft !== 0) {
      let richest = 0;
      for (let color = 0, most = 0; color < this.graph.regions.colorCount; color++) {
        const gain = this.gain(color);
        if (gain > most) richest = color;
        most = max(most, gain);
      }
      this.play(richest);
    }
  }

  /** Finishes by playing all colors at once, and tells how many steps that took: a lower bound. */
  playBlindly(): i32 {
    const state = this.state;
    const before = RegionSet.empty();
    let steps = 0;
    for (; state.colorsLeft !== 0; steps++) {
      before.copy(state.reached);
      state.flood(before);
      state.playFreeMoves();
    }
    return steps;
  }

  private gain(color: i32): i32 {
    const regions = this.graph.ofColor[color];
    let count: u64 = 0;
    for (let at = 0; at < setBytes; at += 8) {
      count += popcnt(this.state.waiting(at) & regions.word(at));
    }
    return <i32>count;
  }

  private playFreeMoves(): void {
    const state = this.state;
    for (let colors = state.playFreeRound(); colors !== 0; colors = state.playFreeRound()) {
      for (; colors !== 0; colors &= colors - 1) this.note(firstOf(colors));
    }
  }

  private note(color: i32): void {
    this.moves[this.length++] = <u8>color;
  }
}
