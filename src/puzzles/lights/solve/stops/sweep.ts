// Breadth-first search of a lock, which keeps the ways that change switch least often.
import { lowestBit } from "../../../../core/bits.ts";
import { meter, type Work } from "../../../../core/work.ts";
import type { Lock, Throw } from "./lock.ts";
import { Positions, Rows } from "./tables.ts";

// A visit to a position: the sum of what it owes, its fewest changes of switch, and a way to it with
// that many. Then comes the state of each lamp, and what each fixed switch owes.
const LEFT = 0;
const CHANGES = 1;
const WAY = 2;
const DIGITS = 3;
// A way: its last move, the way before that, and one as good that ends in another move. 0 is none.
const MOVE = 0;
const BEFORE = 1;
const TIE = 2;

const STEPS_A_MOVE = 8;

interface Bounds {
  /** Only positions that may lie on a solution of up to this many moves are visited. */
  readonly length: number;
  /** The most positions at one depth, and in all. */
  readonly width: number;
  readonly capacity: number;
}

/** About what a position takes: its visit, two ways, and its place in the hash table. */
export const bytesEach = ({ digits, owed }: Lock): number =>
  4 * (DIGITS + digits.length + owed.length) + 40;

export class Sweep {
  /** Whether a position was left out for the length, and for want of room. */
  isShort = false;
  isCrowded = false;
  private readonly lock: Lock;
  readonly positions = new Positions();
  private readonly ways = new Rows(3);
  private readonly visits: Rows;

  constructor(lock: Lock) {
    const start = [lock.least, 0, 0, ...lock.digits, ...lock.owed];
    this.lock = lock;
    this.visits = new Rows(start.length);
    this.visits.data.set(start, this.visits.add());
    this.positions.add(lock.start);
    this.ways.add();
  }

  /** A shortest solution among the positions that the bounds let in. */
  *run({ length, width, capacity }: Bounds): Work<number[] | undefined> {
    const { positions, visits, lock } = this;
    const steps = STEPS_A_MOVE * (lock.throws.length + visits.width);
    const isDue = meter();
    for (let depth = 1, index = 0; index < positions.count; depth++) {
      const win = this.win();
      if (win) return win;
      const end = positions.count;
      const room = Math.floor(Math.min(end + width, capacity));
      for (; index < end; index++) {
        this.expand(index, end, room, length - depth);
        if (isDue(steps)) yield;
      }
    }
    return undefined;
  }

  private win(): number[] | undefined {
    const { data, width } = this.visits;
    const [visit] = this.lock.goals
      .map((goal) => this.positions.indexOf(goal) * width)
      .filter((at) => at >= 0)
      .sort((a, b) => data[a + CHANGES]! - data[b + CHANGES]!);
    if (visit === undefined) return undefined;
    const moves: number[] = [];
    for (let way = data[visit + WAY]!; way; way = this.ways.data[way + BEFORE]!) {
      moves.push(this.ways.data[way + MOVE]!);
    }
    return moves.reverse();
  }

  /** The next depth's positions are numbered from `end`, and below `room`. */
  private expand(index: number, end: number, room: number, movesLeft: number): void {
    const { positions, visits, lock } = this;
    const { data, width } = visits;
    const from = index * width;
    const { states, throws, allowed } = lock;
    const lamps = lock.digits.length;
    const owed = from + DIGITS + lamps;
    for (let word = 0; word < allowed.length; word++) {
      const bits = allowed[word]!;
      let legal = -1;
      for (let lamp = 0; lamp < lamps; lamp++)
        legal &= bits[lamp * states + data[from + DIGITS + lamp]!]!;
      for (; legal; legal &= legal - 1) {
        const option = throws[32 * word + lowestBit(legal)]!;
        const { slot, way } = option;
        const left = data[from + LEFT]! + (slot < 0 ? 0 : data[owed + slot]! * way > 0 ? -1 : 1);
        if (left > movesLeft && this.isShort) continue;
        const position = positions.list[index]! + option.shift;
        const known = positions.indexOf(position);
        if (known >= end) this.link(from, known * width, option.move);
        else if (known >= 0) continue;
        else if (left > movesLeft) this.isShort = true;
        else if (positions.count >= room) this.isCrowded = true;
        else {
          positions.add(position);
          this.link(from, this.visit(from, option, left), option.move);
        }
      }
    }
  }

  private visit(from: number, { slot, way, steps }: Throw, left: number): number {
    const to = this.visits.add();
    const { data, width } = this.visits;
    for (let at = DIGITS; at < width; at++) data[to + at] = data[from + at]!;
    for (let at = 0; at < steps.length; at += 2) data[to + DIGITS + steps[at]!]! += steps[at + 1]!;
    if (slot >= 0) data[to + DIGITS + this.lock.digits.length + slot]! -= way;
    data[to + LEFT] = left;
    data[to + CHANGES] = 2 ** 30 - 1;
    return to;
  }

  /** Keeps the move as a way to `to`, unless one with fewer changes is known. */
  private link(from: number, to: number, move: number): void {
    const { ways } = this;
    const { data } = this.visits;
    let same = data[from + WAY]!;
    while (same && ways.data[same + MOVE] !== move) same = ways.data[same + TIE]!;
    const changes = data[from + CHANGES]! + (same ? 0 : 1);
    if (changes > data[to + CHANGES]!) return;
    const way = ways.add();
    ways.data[way + MOVE] = move;
    ways.data[way + BEFORE] = same || data[from + WAY]!;
    ways.data[way + TIE] = changes === data[to + CHANGES] ? data[to + WAY]! : 0;
    data[to + CHANGES] = changes;
    data[to + WAY] = way;
  }
}
