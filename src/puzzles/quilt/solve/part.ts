import { findRegions, type Regions } from "../../../core/regions.ts";
import { neighborsOf } from "../../../core/tiling.ts";
import { colorOfMove, GAP, moveOf, type QuiltBoard } from "../rules.ts";
import type { Outcome } from "./build.ts";
import { greedyLine } from "./greedy.ts";

/** Tiles that gaps cut off from the rest, and what is known of the ways to give them one color. */
export class Part {
  readonly regions: Regions;
  /** No line is shorter, whatever color it ends in. */
  least: number;
  /** The shortest lines found, by the ID that they end in. Any other color takes one more move. */
  #lines = new Map<number, readonly number[]>();
  #shortest: readonly number[];
  /** No color is missing from `#lines`, and none has a shorter line. */
  #isProved: boolean;

  constructor(regions: Regions) {
    this.regions = regions;
    this.least = regions.palette.length - 1;
    this.#shortest = greedyLine(regions);
    const last = this.#shortest.at(-1);
    this.#lines.set(last === undefined ? regions.palette[0]! : colorOfMove(last), this.#shortest);
    this.#isProved = last === undefined;
  }

  lineTo(color: number): readonly number[] {
    return this.#lines.get(color) ?? [...this.#shortest, moveOf(this.regions.cellOf[0]!, color)];
  }

  lowerBoundTo(color: number): number {
    if (this.#isProved) return this.lineTo(color).length;
    return this.least + (this.regions.palette.includes(color) ? 0 : 1);
  }

  learn({ lines, isExact }: Outcome, budget: number): void {
    for (const line of lines) {
      if (line.length < this.#shortest.length) [this.#shortest, this.#lines] = [line, new Map()];
      if (line.length === this.#shortest.length) this.#lines.set(colorOfMove(line.at(-1)!), line);
    }
    if (!isExact) return;
    this.least = Math.max(this.least, lines[0]?.length ?? budget + 1);
    if (lines.length > 0) this.#isProved = true;
  }
}

export function partsOf(board: QuiltBoard): Part[] {
  const neighbors = neighborsOf(board);
  const unseen = [...board.cells];
  const parts: Part[] = [];
  for (let start = 0; start < unseen.length; start++) {
    if (unseen[start] === GAP) continue;
    parts.push(new Part(findRegions(board, start, GAP)));
    unseen[start] = GAP;
    const found = [start];
    for (const member of found) {
      for (const cell of neighbors[member]!) {
        if (unseen[cell] !== GAP) found.push(cell);
        unseen[cell] = GAP;
      }
    }
  }
  return parts;
}
