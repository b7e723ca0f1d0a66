// What it costs to link two regions: to give one color to all of some path between them.
// See Meeks and Scott, "Spanning trees and the complexity of flood-filling games".

import { lowestBit } from "../../../core/bits.ts";
import type { Work } from "../../../core/work.ts";
import { type Graph, insert } from "./graph.ts";
import type { Meter } from "./meter.ts";
import type { Patch } from "./patches.ts";

export class Links {
  /** By cost, a set for each color and region: the regions that it can be linked to. */
  readonly #byCost: Int32Array[] = [];
  /** By color and region, for each other region: 1 + the cost of a link to a neighbor of it, or 0. */
  readonly #beside: Int32Array;
  readonly #graph: Graph;
  readonly #meter: Meter;

  constructor(graph: Graph, meter: Meter) {
    this.#graph = graph;
    this.#meter = meter;
    this.#beside = meter.allocate(graph.colors * graph.count ** 2);
  }

  /** Adds the next cost to the table, from 0 up, and says whether that links every pair. */
  *extend(): Work<boolean> {
    const { colors, count, words, colorOf } = this.#graph;
    this.#byCost.push(this.#meter.allocate(colors * count * words));
    for (let color = 0; color < colors; color++) {
      // A region that has the color already gets its neighbors' links for free, so it comes last.
      for (const hasColor of [false, true]) {
        for (let region = 0; region < count; region++) {
          if ((colorOf[region] === color) !== hasColor) continue;
          this.#link(color, region);
          this.#close(color, region);
          if (this.#meter.shouldPause()) yield;
        }
      }
    }
    return this.#linksAll();
  }

  /** A link is a cheaper one recolored, or two of its color end to end. */
  #link(color: number, region: number): void {
    const { colors, count, words, colorOf } = this.#graph;
    const cost = this.#byCost.length - 1;
    const links = this.#byCost[cost]!;
    const row = color * count + region;
    const add = (sets: Int32Array, from: number) => {
      for (let word = 0; word < words; word++) {
        links[row * words + word]! |= sets[from * words + word]!;
      }
    };
    if (colorOf[region] === color) insert(links, row * words, region);
    if (cost === 0) return;
    for (let last = 0; last < colors; last++) add(this.#byCost[cost - 1]!, last * count + region);
    for (let next = 0; next < count; next++) {
      const spent = this.#beside[row * count + next]! - 1;
      if (spent >= 0) add(this.#byCost[cost - spent]!, color * count + next);
    }
    this.#meter.work += count * words;
  }

  /** Takes in the neighbors that have the color, and notes what the new links lie beside. */
  #close(color: number, region: number): void {
    const { count, words, colorOf, firstNeighbor, neighbors } = this.#graph;
    const cost = this.#byCost.length - 1;
    const [links, cheaper] = [this.#byCost[cost]!, this.#byCost[cost - 1]];
    const row = color * count + region;
    // The second pass is for the regions that the first took in.
    for (let pass = 0; pass < 2; pass++) {
      for (let word = 0; word < words; word++) {
        const at = row * words + word;
        for (let bits = links[at]! & ~(cheaper?.[at] ?? 0); bits; bits &= bits - 1) {
          const end = word * 32 + lowestBit(bits);
          for (let side = firstNeighbor[end]!; side < firstNeighbor[end + 1]!; side++) {
            const next = neighbors[side]!;
            this.#beside[row * count + next] ||= cost + 1;
            if (colorOf[next] === color) insert(links, row * words, next);
          }
        }
      }
    }
  }

  #linksAll(): boolean {
    const { colors, count, words, all } = this.#graph;
    const links = this.#byCost.at(-1)!;
    for (let at = 0; at < count * words; at++) {
      let linked = 0;
      for (let color = 0; color < colors; color++) linked |= links[color * count * words + at]!;
      if (linked !== all[at % words]) return false;
    }
    return true;
  }

  /** Whether a patch of this color could reach each other region in `moves`. */
  reachesAll({ inside, edge }: Patch, color: number, moves: number): boolean {
    if (moves >= this.#byCost.length) return true;
    const { count, words, all } = this.#graph;
    const links = this.#byCost[moves]!;
    for (let target = 0; target < words; target++) {
      let missing = all[target]! & ~inside[target]!;
      for (let word = 0; missing && word < words; word++) {
        for (let bits = edge[word]!; missing && bits; bits &= bits - 1) {
          missing &= ~links[(color * count + word * 32 + lowestBit(bits)) * words + target]!;
        }
      }
      if (missing) return false;
    }
    return true;
  }
}
