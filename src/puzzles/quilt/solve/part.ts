import { findRegions, type Regions } from "../../../core/regions.ts";
import { colorOfMove, GAP, moveOf, type QuiltBoard, regionsOf } from "../rules.ts";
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
  const inOneColor = { ...board, cells: board.cells.map((cell) => (cell === GAP ? GAP : 0)) };
  return regionsOf(inOneColor).map(([first]) => new Part(findRegions(board, first!, GAP)));
}
