// Every position of a small lit-only board, nearest first. A position is a number: a bit a lamp.

import { lowestBit } from "../../../../core/bits.ts";
import { meter, type Work } from "../../../../core/work.ts";
import { flips, goalAt, type LightsBoard, lampsOf, movesOf } from "../../rules.ts";

/** For each position: a byte for the lamp that led to it, a bit in three sets, and its share of two lists. */
const BYTES_A_POSITION = 1 + 3 / 8 + 2 / 4;
/** So many lamps are searched under even the smallest memory limit. */
const ALWAYS_FIT = 16;

export function fitsBreadthFirst(board: LightsBoard, memoryLimit: number): boolean {
  const { length } = lampsOf(board);
  return length <= ALWAYS_FIT || 2 ** length * BYTES_A_POSITION <= memoryLimit;
}

/** A shortest win of an unsolved board, or nothing if there is none. */
export function* breadthFirst(board: LightsBoard): Work<number[] | undefined> {
  const lamps = lampsOf(board);
  const bitsOf = (cells: readonly number[]) =>
    cells.reduce((bits, cell) => bits | (1 << lamps.indexOf(cell)), 0);
  const effects = Int32Array.from(lamps, (cell) => bitsOf(flips(board, cell)));
  const pressable = bitsOf(movesOf(board));
  const start = bitsOf(lamps.filter((cell) => board.cells[cell]));
  const goals =
    board.goal === "same"
      ? [0, bitsOf(lamps)]
      : [bitsOf(lamps.filter((cell) => goalAt(board, cell)))];

  const ledBy = new Uint8Array(2 ** lamps.length);
  const seen = new Int32Array(Math.ceil(ledBy.length / 32));
  // A layer is a set of positions, and a list of the words of that set which are not empty.
  let [layer, next] = [seen.slice(), seen.slice()];
  let words: number[] = [];

  function add(position: number, lamp: number): void {
    const word = position >> 5;
    if (seen[word]! & (1 << position)) return;
    seen[word]! |= 1 << position;
    ledBy[position] = lamp;
    if (!next[word]) words.push(word);
    next[word]! |= 1 << position;
  }

  /** Takes the positions of a word out of the layer, and gives how many there were. */
  function expand(word: number): number {
    let count = 0;
    for (let bits = layer[word]!; bits; bits &= bits - 1, count++) {
      const position = (word << 5) | lowestBit(bits);
      for (let lit = position & pressable; lit; lit &= lit - 1) {
        const lamp = lowestBit(lit);
        add(position ^ effects[lamp]!, lamp);
      }
    }
    layer[word] = 0;
    return count;
  }

  function pathTo(goal: number): number[] {
    const moves: number[] = [];
    for (let at = goal; at !== start; at ^= effects[ledBy[at]!]!) moves.push(lamps[ledBy[at]!]!);
    return moves.reverse();
  }

  const isDue = meter();
  add(start, 0);
  while (words.length > 0) {
    const goal = goals.find((position) => seen[position >> 5]! & (1 << position));
    if (goal !== undefined) return pathTo(goal);
    const current = words;
    [layer, next, words] = [next, layer, []];
    for (const word of current) if (isDue(4 * lamps.length * expand(word))) yield;
  }
  return undefined;
}
