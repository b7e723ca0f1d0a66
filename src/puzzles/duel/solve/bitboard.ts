// A set of tiles is 64 bits, in a low and a high word of 32.
import type { DuelBoard } from "../rules.ts";

export function countTiles(low: number, high: number): number {
  const lowPairs = (low - ((low >>> 1) & 0x55555555)) | 0;
  const highPairs = (high - ((high >>> 1) & 0x55555555)) | 0;
  const lowNibbles = (lowPairs & 0x33333333) + ((lowPairs >>> 2) & 0x33333333);
  const highNibbles = (highPairs & 0x33333333) + ((highPairs >>> 2) & 0x33333333);
  const nibbles = (lowNibbles + highNibbles) | 0;
  return Math.imul((nibbles & 0x0f0f0f0f) + ((nibbles >>> 4) & 0x0f0f0f0f), 0x01010101) >>> 24;
}

/** A board's tiles as bits. They run along its shorter side, so a line has at most 8. */
export class Bitboard {
  /** The low and the high word of each color's tiles. */
  readonly colorSets: Int32Array;
  private readonly board: DuelBoard;
  private readonly line: number;
  /** The tiles that are not first in their line, and then those that are not last. */
  private readonly inner: Int32Array;

  constructor(board: DuelBoard) {
    const line = Math.min(board.width, board.height);
    this.board = board;
    this.line = line;
    this.inner = Int32Array.of(
      ...this.setOf((cell) => this.bitOf(cell) % line > 0),
      ...this.setOf((cell) => this.bitOf(cell) % line < line - 1),
    );
    this.colorSets = new Int32Array(2 * board.colors);
    for (let color = 0; color < board.colors; color++) {
      const tiles = this.setOf((cell) => board.cells[cell] === color);
      this.colorSets.set(tiles, 2 * color);
    }
  }

  private bitOf(cell: number): number {
    const { width, height } = this.board;
    return width <= height ? cell : (cell % width) * height + Math.floor(cell / width);
  }

  setOf(has: (cell: number) => boolean): [low: number, high: number] {
    const words: [number, number] = [0, 0];
    for (const cell of this.board.cells.keys()) {
      const bit = this.bitOf(cell);
      if (has(cell)) words[bit >> 5]! |= 1 << (bit & 31);
    }
    return words;
  }

  /** The low word of a set together with its neighbors. */
  growLow(low: number, high: number): number {
    const { line, inner } = this;
    const along = ((low << 1) & inner[0]!) | (((low >>> 1) | (high << 31)) & inner[2]!);
    return low | along | (low << line) | (low >>> line) | (high << (32 - line));
  }

  /** The high word of the same. It may have bits past the last tile. */
  growHigh(low: number, high: number): number {
    const { line, inner } = this;
    const along = (((high << 1) | (low >>> 31)) & inner[1]!) | ((high >>> 1) & inner[3]!);
    return high | along | (high << line) | (high >>> line) | (low >>> (32 - line));
  }
}
