import { BeamNode } from "./beam-node";
import { Graph } from "./graph";
import { Heuristic } from "./heuristic";
import { Line } from "./line";
import { firstOf } from "./mask";

/** A link is the parent's place in its layer, times 64, plus the color played. */
const COLOR_BITS = 6;
/** The best children are found by counting them into bins by rank, and not by sorting. */
const BIN_BITS = 8;
const BIN_COUNT = 1 << BIN_BITS;
/** 2 ** 32 over the golden ratio, for Fibonacci hashing. */
const HASH_FACTOR: u32 = 0x9e3779b1;

/** Looks for a short solution, layer after layer, keeping the most promising states of each. */
export class Beam {
  /** True once it has won, or can no longer beat the best line. */
  isOver: bool = false;
  private depth: i32 = 0;
  private layer: StaticArray<BeamNode>;
  private layerCount: i32 = 1;
  private parents: StaticArray<BeamNode>;
  /** How many states of the layer have been played, and their children ranked. */
  private cursor: i32 = 0;
  /** By depth and place: how each state came about. */
  private readonly links: StaticArray<u32>;

  private readonly child: BeamNode;
  private childCount: i32 = 0;
  private readonly childLinks: StaticArray<u32>;
  private readonly childRanks: StaticArray<u32>;
  /** Ranks lately seen. Children of one rank are nearly always one state, so only one is kept. */
  private readonly seen: StaticArray<u32>;
  private readonly bins: StaticArray<i32> = new StaticArray<i32>(BIN_COUNT);

  constructor(
    graph: Graph,
    heuristic: Heuristic,
    private readonly best: Line,
    readonly width: i32,
  ) {
    const mostChildren = width * graph.regions.colorCount;
    this.layer = new StaticArray<BeamNode>(width);
    this.parents = new StaticArray<BeamNode>(width);
    this.links = new StaticArray<u32>(width * best.paid);
    this.child = new BeamNode(graph, heuristic);
    this.childLinks = new StaticArray<u32>(mostChildren + 1);
    this.childRanks = new StaticArray<u32>(mostChildren + 1);
    this.seen = new StaticArray<u32>(2 << (32 - clz(mostChildren)));
    for (let at = 0; at < width; at++) {
      this.layer[at] = new BeamNode(graph, heuristic);
      this.parents[at] = new BeamNode(graph, heuristic);
    }
    this.layer[0].reset();
  }

  /** The bytes that each unit of width takes. */
  static cost(graph: Graph, heuristic: Heuristic, best: Line): i32 {
    // Each child has a link, a rank and up to four slots in `seen`.
    const numbers = best.paid + 6 * graph.regions.colorCount;
    return 2 * (BeamNode.cost(heuristic) + sizeof<usize>()) + numbers * sizeof<u32>();
  }

  /** Ranks the children of one state. If one of them wins, that becomes the best line. */
  step(): void {
    if (this.cursor === this.layerCount) this.openLayer();
    this.isOver = this.depth + 1 >= this.best.paid;
    if (this.isOver) return;
    const place = this.cursor++;
    const node = this.layer[place];
    if (this.depth > 0) {
      const link = this.links[this.width * this.depth + place];
      node.follow(this.parents[link >> COLOR_BITS], link % (1 << COLOR_BITS));
    }
    const child = this.child;
    for (let colors = node.state.colorsLeft; colors !== 0; colors &= colors - 1) {
      const link = (place << COLOR_BITS) | firstOf(colors);
      child.follow(node, firstOf(colors));
      if (child.state.colorsLeft === 0) {
        this.playOut(link, this.depth);
        this.isOver = true;
        return;
      }
      if (child.weightLeft < node.weightLeft) this.offer(link, child.rank());
    }
  }

  private offer(link: u32, rank: u32): void {
    const slot = (rank * HASH_FACTOR) >>> (clz(this.seen.length) + 1);
    this.childLinks[this.childCount] = link;
    this.childRanks[this.childCount] = rank;
    this.childCount += i32(this.seen[slot] !== rank);
    this.seen[slot] = rank;
  }

  /** Chooses the best children as the next layer. */
  private openLayer(): void {
    const parents = this.layer;
    this.layer = this.parents;
    this.parents = parents;
    this.depth++;
    const ranks = this.childRanks;
    const bins = this.bins.fill(0);
    let least = u32.MAX_VALUE;
    let most: u32 = 0;
    for (let at = 0; at < this.childCount; at++) {
      least = min(least, ranks[at]);
      most = max(most, ranks[at]);
    }
    const shift = max(0, 32 - BIN_BITS - <i32>clz(most - least));
    for (let at = 0; at < this.childCount; at++) bins[(ranks[at] - least) >> shift] += 1;
    let lastBin = 0;
    let room = this.width;
    while (lastBin < BIN_COUNT - 1 && bins[lastBin] < room) room -= bins[lastBin++];
    this.layerCount = 0;
    for (let at = 0; at < this.childCount; at++) {
      const bin = <i32>((ranks[at] - least) >> shift);
      if (bin > lastBin || (bin === lastBin && room-- <= 0)) continue;
      this.links[this.width * this.depth + this.layerCount++] = this.childLinks[at];
    }
    this.seen.fill(0);
    this.childCount = 0;
    this.cursor = 0;
  }

  /** Plays the moves that lead to a child, by following its links back to the start. */
  private playOut(link: u32, depth: i32): void {
    if (depth === 0) this.best.restart();
    else this.playOut(this.links[this.width * depth + (link >> COLOR_BITS)], depth - 1);
    this.best.play(link % (1 << COLOR_BITS));
  }
}
