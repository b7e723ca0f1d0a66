import { neighborsOfRegion, type Regions } from "../../../../core/regions.ts";
import type { State } from "./state.ts";

/**
 * Regions, a bit for each, of which a state must have reached one if it is to win in some number
 * of paid moves. It holds a region of every color that touches it, so no free move leads into it.
 */
export interface Nogood {
  readonly regions: bigint;
  /** Its regions, and those that touch them. */
  readonly neighborhood: bigint;
}

/** Gives the regions that it has looked at since its last pause. */
export type Task<T> = Generator<number, T, void>;

/** Searches depth first, and keeps the reason for every failure. */
export class Prover {
  readonly #regions: Regions;
  /** By color: its regions. */
  readonly #ofColor: bigint[];
  /** By the number of paid moves left. */
  readonly nogoods: Nogood[][] = [];
  learned = 0;

  constructor(regions: Regions) {
    this.#regions = regions;
    this.#ofColor = regions.palette.map(() => 0n);
    for (const [region, color] of regions.colorOf.entries()) {
      this.#ofColor[color]! |= 1n << BigInt(region);
    }
  }

  /** A win in `left` more paid moves, or a nogood for so many that the state has not reached. */
  *attempt(state: State, left: number): Task<State | Nogood> {
    if (state.isComplete) return state;
    this.nogoods[left] ??= [];
    const table = this.nogoods[left];
    const known = table.findLast(({ regions }) => (regions & state.bits) === 0n);
    if (known) return known;

    let needed = left === 0 ? this.#farthest(-1n, state) : 0n;
    for (const [color, child] of left === 0 ? [] : state.children()) {
      yield state.size + table.length / 8;
      const outcome = yield* this.attempt(child, left - 1);
      if (!("neighborhood" in outcome)) return outcome;
      // To reach it by this color, a state must hold a region of the color that touches it.
      needed |= outcome.regions | (outcome.neighborhood & this.#ofColor[color]!);
    }
    table.push(this.#sealed(needed, state));
    this.learned++;
    return table.at(-1)!;
  }

  /** Adds a region of each color that touches the regions, but is not among them. */
  #sealed(regions: bigint, state: State): Nogood {
    const neighborhood = this.#around(regions);
    const gap = this.#ofColor.find((all) => (all & regions) === 0n && (all & neighborhood) !== 0n);
    return gap
      ? this.#sealed(regions | this.#farthest(gap, state), state)
      : { regions, neighborhood };
  }

  /** The farthest of some regions that a state has not reached. */
  #farthest(among: bigint, state: State): bigint {
    const missing = BigInt.asUintN(state.size, among & ~state.bits);
    return 1n << BigInt(missing.toString(2).length - 1);
  }

  #around(regions: bigint): bigint {
    const held = [...regions.toString(2)].reverse();
    const isHeld = (region: number) => held[region] === "1";
    const near = this.#regions.colorOf.map((_, region) =>
      Number(neighborsOfRegion(this.#regions, region).some(isHeld)),
    );
    return regions | BigInt(`0b${near.reverse().join("")}`);
  }
}
