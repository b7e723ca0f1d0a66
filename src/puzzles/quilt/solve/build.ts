// Builds patches upward, cost by cost, until one covers a part. docs/solvers.md says why that is exact.

import { countBits, lowestBit } from "../../../core/bits.ts";
import { range } from "../../../core/grid.ts";
import type { Work } from "../../../core/work.ts";
import { moveOf } from "../rules.ts";
import { canClearColors } from "./colors.ts";
import { type Graph, insert } from "./graph.ts";
import type { Links } from "./links.ts";
import type { Meter } from "./meter.ts";
import { FIRST, INSIDE, type Patch, Patches, PIECES, SECOND } from "./patches.ts";
import { Queue } from "./queue.ts";

export interface Outcome {
  /** The shortest lines found, one for each color that they can end in. */
  readonly lines: number[][];
  /** No patch was dropped for want of width, so no other line is as short and within the budget. */
  readonly isExact: boolean;
}

// A patch is made of a FIRST and a SECOND number, and how depends on its PIECES:
//   0     a region of the start: FIRST is the region
//   1     patch FIRST of color SECOND, recolored
//   more  patches FIRST and SECOND of its own color, joined
export class Builder {
  readonly #graph: Graph;
  readonly #links: Links;
  readonly #meter: Meter;
  /** By color. */
  readonly #kept: Patches[];
  readonly #queue: Queue;
  readonly #patch: Patch;

  constructor(graph: Graph, links: Links, meter: Meter) {
    this.#graph = graph;
    this.#links = links;
    this.#meter = meter;
    this.#kept = range(graph.colors).map(() => new Patches(graph, meter));
    this.#queue = new Queue(meter);
    const set = () => new Int32Array(graph.words);
    this.#patch = { inside: set(), edge: set(), barred: set() };
  }

  /** Looks for lines of at most `budget` moves, keeping `width` patches of each kind, cost and color. */
  *run(budget: number, width: number): Work<Outcome> {
    this.#seed(budget);
    let isExact = true;
    for (let cost = 1; cost <= budget; cost++) {
      for (const kept of this.#kept) kept.starts.push(kept.length);
      const lines: number[][] = [];
      for (let color = 0; color < this.#graph.colors; color++) {
        this.#queue.clear();
        yield* this.#queueRecolored(color, cost);
        yield* this.#queueJoined(color, cost, budget - cost);
        const { whole, isCut } = yield* this.#keepBest(color, budget - cost, width);
        if (whole !== undefined) lines.push(this.#lineOf(color, whole).moves);
        if (isCut) isExact = false;
      }
      if (lines.length > 0) return { lines, isExact };
    }
    return { lines: [], isExact };
  }

  #seed(budget: number): void {
    const { count, words, colorOf, around } = this.#graph;
    const { inside, edge } = this.#patch;
    for (const kept of this.#kept) {
      kept.clear();
      kept.starts.push(0);
    }
    for (let region = 0; region < count; region++) {
      insert(inside.fill(0), 0, region);
      for (let word = 0; word < words; word++) edge[word] = around[region * words + word]!;
      const color = colorOf[region]!;
      if (this.#canFinish(color, budget)) this.#kept[color]!.add(this.#patch, region, 0, 0);
    }
  }

  /** Fewest pieces first, which the proof needs, and then largest first. */
  #rank(pieces: number, size: number): number {
    return (pieces + 1) * this.#graph.count - size;
  }

  *#queueRecolored(color: number, cost: number): Work {
    const { words, ofColor } = this.#graph;
    for (const [last, { records, recordSize, starts }] of this.#kept.entries()) {
      if (last === color) continue;
      for (let id = starts[cost - 1]!; id < starts[cost]!; id++) {
        const at = id * recordSize + INSIDE;
        let size = 0;
        for (let word = 0; word < words; word++) {
          const taken = records[at + words + word]! & ofColor[color * words + word]!;
          size += countBits(records[at + word]! | taken);
        }
        this.#queue.put(this.#rank(1, size), id, last);
        if (this.#meter.shouldPause()) yield;
      }
    }
  }

  *#queueJoined(color: number, cost: number, movesLeft: number): Work {
    const { words } = this.#graph;
    const kept = this.#kept[color]!;
    const { records, recordSize, starts } = kept;
    let id = 0;
    const join = (partner: number) => {
      this.#meter.work += 20 * words;
      this.#join(color, id, partner);
      // Most joins fail here, and would otherwise fill the queue.
      if (!canClearColors(this.#graph, this.#patch, color, movesLeft)) return;
      let size = 0;
      for (let word = 0; word < words; word++) size += countBits(this.#patch.inside[word]!);
      const pieces = records[id * recordSize + PIECES]! + records[partner * recordSize + PIECES]!;
      this.#queue.put(this.#rank(pieces, size), id, partner);
    };
    for (let share = 1; 2 * share <= cost; share++) {
      const [from, to] = [starts[share]!, starts[share + 1]!];
      for (id = starts[cost - share]!; id < starts[cost - share + 1]!; id++) {
        if (kept.colorsLeftBy(id) <= movesLeft)
          kept.forEachPartner(id, from, Math.min(to, id), join);
        if (this.#meter.shouldPause()) yield;
      }
    }
  }

  /** Keeps the queued patches that can finish and lie inside no other. `whole` covers the part. */
  *#keepBest(
    color: number,
    movesLeft: number,
    width: number,
  ): Work<{ whole?: number; isCut: boolean }> {
    const { count } = this.#graph;
    const [kept, queue] = [this.#kept[color]!, this.#queue];
    let [room, lastPieces, isCut] = [0, 0, false];
    while (queue.take()) {
      this.#meter.work += count;
      if (this.#meter.shouldPause()) yield;
      const { first, second, rank } = queue;
      const pieces = Math.floor(rank / count);
      if (pieces > lastPieces) [room, lastPieces] = [width, pieces];
      const isWhole = rank % count === 0;
      if (room < 0 && !isWhole) continue;
      if (pieces === 1) this.#recolor(color, first, second);
      else this.#join(color, first, second);
      if (!this.#canFinish(color, movesLeft) || kept.covers(this.#patch.inside)) continue;
      if (isWhole || --room >= 0) kept.add(this.#patch, first, second, pieces);
      else isCut = true;
      if (isWhole) return { whole: kept.length - 1, isCut: false };
    }
    return { isCut };
  }

  #recolor(color: number, id: number, last: number): void {
    const { words, ofColor, around } = this.#graph;
    const { inside, edge, barred } = this.#patch;
    const { records, recordSize } = this.#kept[last]!;
    const at = id * recordSize + INSIDE;
    for (let word = 0; word < words; word++) {
      edge[word] = records[at + words + word]! & ~ofColor[color * words + word]!;
      barred[word] = records[at + word]! | edge[word]!;
    }
    for (let word = 0; word < words; word++) {
      const taken = records[at + words + word]! & ofColor[color * words + word]!;
      inside[word] = records[at + word]! | taken;
      for (let bits = taken; bits; bits &= bits - 1) {
        const region = word * 32 + lowestBit(bits);
        for (let other = 0; other < words; other++) edge[other]! |= around[region * words + other]!;
      }
    }
    for (let word = 0; word < words; word++) edge[word]! &= ~inside[word]!;
  }

  #join(color: number, first: number, second: number): void {
    const { words } = this.#graph;
    const { inside, edge, barred } = this.#patch;
    const { records, recordSize } = this.#kept[color]!;
    for (let word = 0; word < words; word++) {
      const one = first * recordSize + INSIDE + word;
      const other = second * recordSize + INSIDE + word;
      inside[word] = records[one]! | records[other]!;
      edge[word] = (records[one + words]! | records[other + words]!) & ~inside[word]!;
      barred[word] = records[one + 2 * words]! | records[other + 2 * words]!;
    }
  }

  #canFinish(color: number, movesLeft: number): boolean {
    return (
      canClearColors(this.#graph, this.#patch, color, movesLeft) &&
      this.#links.reachesAll(this.#patch, color, movesLeft)
    );
  }

  /** The moves that make a patch, and one of its cells. */
  #lineOf(color: number, id: number): { moves: number[]; cell: number } {
    const { cellOf, palette } = this.#graph;
    const { records, recordSize } = this.#kept[color]!;
    const field = (offset: number) => records[id * recordSize + offset]!;
    if (field(PIECES) === 0) return { moves: [], cell: cellOf[field(FIRST)]! };
    if (field(PIECES) === 1) {
      const { moves, cell } = this.#lineOf(field(SECOND), field(FIRST));
      return { moves: [...moves, moveOf(cell, palette[color]!)], cell };
    }
    const { moves, cell } = this.#lineOf(color, field(FIRST));
    return { moves: [...moves, ...this.#lineOf(color, field(SECOND)).moves], cell };
  }
}
