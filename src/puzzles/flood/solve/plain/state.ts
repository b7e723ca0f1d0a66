import { neighborsOfRegion, type Regions } from "../../../../core/regions.ts";

/**
 * A state of the search: the regions that are flooded or touch the flood.
 *
 * Once all of a color's regions are reached, playing it at once is never worse than playing it
 * later. Such a move is *free*, and is made here unasked; every other move is *paid*.
 */
export class State {
  readonly #regions: Regions;
  /** 1 for each region reached. */
  readonly #has: Uint8Array;
  #bits: bigint | undefined;
  /** By color: the regions that are reached but not flooded. */
  readonly #waiting: number[][];
  /** By color: how many regions are not reached. */
  readonly #missing: number[];
  /** All moves so far, paid and free. */
  readonly moves: number[];
  paid: number;
  /** The sum of the reached regions' distances: a strict superset weighs more. */
  weight: number;

  /** The board as it was given, or a copy of `source`. */
  constructor(regions: Regions, source?: State) {
    const { palette, colorOf } = regions;
    this.#regions = regions;
    this.#has = source ? source.#has.slice() : new Uint8Array(colorOf.length);
    this.#waiting = source ? source.#waiting.map((list) => list.slice()) : palette.map(() => []);
    this.#missing = source ? source.#missing.slice() : palette.map(() => 0);
    this.moves = source ? source.moves.slice() : [];
    this.paid = source ? source.paid : 0;
    this.weight = source ? source.weight : 0;
    if (source) return;
    for (const color of colorOf.slice(1)) this.#missing[color]!++;
    this.#has[0] = 1;
    this.#flood([0]);
    this.#playFreeMoves();
  }

  copy(): State {
    return new State(this.#regions, this);
  }

  /** How many regions the board has. */
  get size(): number {
    return this.#has.length;
  }

  get isComplete(): boolean {
    return this.#missing.every((count) => count === 0);
  }

  /** The reached regions, a bit for each. */
  get bits(): bigint {
    this.#bits ??= BigInt(`0b${this.#has.toReversed().join("")}`);
    return this.#bits;
  }

  /** The color that would flood the most regions. */
  richestColor(): number {
    return [...this.#waiting.keys()].reduce((a, b) => (this.#gain(b) > this.#gain(a) ? b : a));
  }

  /** Each color and the state that it leads to, the weightiest first. */
  children(): [color: number, child: State][] {
    const children = this.#waiting.map((_, color) => this.copy().play(color));
    return [...children.entries()].sort(([, a], [, b]) => b.weight - a.weight);
  }

  /** Makes a paid move, and the free ones that follow. */
  play(color: number): this {
    this.paid++;
    this.#bits = undefined;
    this.#playOne(color);
    this.#playFreeMoves();
    return this;
  }

  /** A lower bound on the paid moves left: how many it takes if each plays all colors at once. */
  bound(): number {
    const blind = this.copy();
    let steps = 0;
    for (; !blind.isComplete; steps++) {
      for (const regions of blind.#waiting.map((list) => list.splice(0))) blind.#flood(regions);
      blind.#playFreeMoves();
    }
    return steps;
  }

  #gain(color: number): number {
    return this.#waiting[color]!.length;
  }

  #playFreeMoves(): void {
    const color = this.#missing.findIndex((count, color) => count === 0 && this.#gain(color) > 0);
    if (color < 0) return;
    this.#playOne(color);
    this.#playFreeMoves();
  }

  #playOne(color: number): void {
    this.moves.push(color);
    this.#flood(this.#waiting[color]!.splice(0));
  }

  #flood(regions: readonly number[]): void {
    const { colorOf, distanceOf } = this.#regions;
    for (const region of regions) {
      for (const next of neighborsOfRegion(this.#regions, region)) {
        if (this.#has[next]) continue;
        this.#has[next] = 1;
        this.weight += distanceOf[next]!;
        this.#missing[colorOf[next]!]!--;
        this.#waiting[colorOf[next]!]!.push(next);
      }
    }
  }
}
