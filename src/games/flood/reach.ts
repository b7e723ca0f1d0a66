import type { Regions } from "./regions.ts";

/**
 * A state of the search: the regions that are flooded or touch the flood.
 *
 * Once all of a color's regions are reached, playing it at once is never worse than playing it
 * later. Such a move is *free*, and is made here unasked; every other move is *paid*.
 */
export class Reach {
  readonly #regions: Regions;
  /** 1 for each region reached. */
  readonly has: Uint8Array;
  /** By color: the regions that are reached but not flooded. */
  readonly #waiting: number[][];
  /** By color: how many regions are not reached. */
  readonly #missing: number[];
  /** All moves so far, paid and free. */
  readonly moves: number[];
  /** The sum of the reached regions' distances: a strict superset weighs more. */
  weight: number;

  /** The board as it stands, or a copy of `source`. */
  constructor(regions: Regions, source?: Reach) {
    this.#regions = regions;
    this.has = source?.has.slice() ?? new Uint8Array(regions.count);
    this.#waiting = regions.palette.map((_, color) => (source ? [...source.#waiting[color]!] : []));
    this.#missing = source ? [...source.#missing] : regions.palette.map(() => 0);
    this.moves = source ? [...source.moves] : [];
    this.weight = source?.weight ?? 0;
    if (source) return;
    for (let region = 1; region < regions.count; region++)
      this.#missing[regions.colorOf[region]!]!++;
    this.has[0] = 1;
    this.#flood([0]);
    this.#playFreeMoves();
  }

  get isComplete(): boolean {
    return this.#missing.every((count) => count === 0);
  }

  /** How many regions a color would flood. */
  gain(color: number): number {
    return this.#waiting[color]!.length;
  }

  /** Makes a paid move, and the free ones that follow. */
  play(color: number): this {
    this.#playOne(color);
    this.#playFreeMoves();
    return this;
  }

  /** A lower bound on the paid moves left: how many it takes if each plays all colors at once. */
  bound(): number {
    const blind = new Reach(this.#regions, this);
    let steps = 0;
    for (; !blind.isComplete; steps++) {
      const rim = blind.#waiting.map((regions) => regions.splice(0));
      for (const regions of rim) blind.#flood(regions);
      blind.#playFreeMoves();
    }
    return steps;
  }

  contains(other: Reach): boolean {
    for (let region = this.has.length - 1; region > 0; region--) {
      if (other.has[region]! > this.has[region]!) return false;
    }
    return true;
  }

  #playFreeMoves(): void {
    const isFree = (count: number, color: number) => count === 0 && this.gain(color) > 0;
    for (let color = this.#missing.findIndex(isFree); color >= 0; ) {
      this.#playOne(color);
      color = this.#missing.findIndex(isFree);
    }
  }

  #playOne(color: number): void {
    this.moves.push(color);
    this.#flood(this.#waiting[color]!.splice(0));
  }

  #flood(regions: readonly number[]): void {
    const { neighborsOf, colorOf, distanceOf } = this.#regions;
    for (const region of regions) {
      for (const next of neighborsOf[region]!) {
        if (this.has[next]) continue;
        this.has[next] = 1;
        this.weight += distanceOf[next]!;
        this.#missing[colorOf[next]!]!--;
        this.#waiting[colorOf[next]!]!.push(next);
      }
    }
  }
}
