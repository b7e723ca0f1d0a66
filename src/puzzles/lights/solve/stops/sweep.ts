// Breadth-first search of a lock. A position is a number, with a digit for each lamp.
import { range } from "../../../../core/grid.ts";
import { controlOf, goalAt, type LightsBoard, lampsOf, movesOf, stepsOf } from "../../rules.ts";
import { meter, type Work } from "../work.ts";

/** A shortest way to a position, with the fewest changes of switch. */
interface Way {
  readonly move: number;
  readonly changes: number;
  readonly before: Way | undefined;
  /** Another way that is as good, and ends in another move. */
  readonly tie: Way | undefined;
}

interface Visit {
  readonly position: number;
  /** The net throws still to make, of each switch whose count is fixed, and their sum. */
  readonly owed: readonly number[];
  readonly left: number;
  way: Way;
}

export interface Bounds {
  /** Only positions that may lie on a solution of up to this many moves are visited. */
  readonly length: number;
  /** The most positions at one depth, and in all. */
  readonly width: number;
  readonly capacity: number;
}

export interface Swept {
  readonly moves?: number[];
  /** Whether a position was left out for the length, and for want of room. */
  readonly isShort: boolean;
  readonly isCrowded: boolean;
}

const STEPS_A_MOVE = 8;

function movesTo(last: Way): number[] {
  const moves: number[] = [];
  for (let way = last; way.before; way = way.before) moves.push(way.move);
  return moves.reverse();
}

/** Gives a search of the lock, and the least that a solution takes. `throws` is its `netThrows`. */
export function sweeper(board: LightsBoard, throws: ReadonlyMap<number, number>) {
  const { states } = board;
  const lamps = lampsOf(board);
  const positionOf = (stateAt: (cell: number) => number) =>
    lamps.reduceRight((position, cell) => position * states + stateAt(cell), 0);
  const goals =
    board.goal === "same"
      ? range(states).map((state) => positionOf(() => state))
      : [positionOf((cell) => goalAt(board, cell))];
  const fixed = [...throws.keys()];
  const options = movesOf(board).map((move) => {
    const steps = stepsOf(board, move);
    const { control, way } = controlOf(board, move);
    return {
      move,
      way,
      slot: fixed.indexOf(control),
      shift: positionOf((cell) => steps.get(cell) ?? 0),
      lamps: [...steps.keys()].map((cell) => lamps.indexOf(cell)),
      steps: [...steps.values()],
    };
  });
  const start: Visit = {
    position: positionOf((cell) => board.cells[cell]!),
    owed: [...throws.values()].map((count) => count | 0),
    left: [...throws.values()].reduce((total, count) => total + Math.abs(count), 0) | 0,
    way: { move: -1, changes: 0, before: undefined, tie: undefined },
  };
  const digits = new Int32Array(lamps.length);

  function* sweep({ length, width, capacity }: Bounds): Work<Swept> {
    const seen = new Set<number>();
    let next = new Map([[start.position, start]]);
    let [isShort, isCrowded] = [false, false];

    function expand(from: Visit, movesLeft: number): void {
      for (let lamp = 0, rest = from.position; lamp < digits.length; lamp++) {
        const higher = Math.floor(rest / states);
        digits[lamp] = rest - higher * states;
        rest = higher;
      }
      for (const { move, way, slot, shift, lamps, steps } of options) {
        const left = from.left + (slot < 0 ? 0 : from.owed[slot]! * way > 0 ? -1 : 1);
        if (left > movesLeft && isShort) continue;
        let legal = 0;
        for (; legal < lamps.length; legal++) {
          const state = digits[lamps[legal]!]! + steps[legal]!;
          if (state < 0 || state >= states) break;
        }
        const position = from.position + shift;
        if (legal < lamps.length || seen.has(position)) continue;
        if (left > movesLeft) {
          isShort = true;
          continue;
        }
        let same: Way | undefined = from.way;
        while (same && same.move !== move) same = same.tie;
        const changes = from.way.changes + (same ? 0 : 1);
        const known = next.get(position);
        if (known && known.way.changes < changes) continue;
        const tie = known?.way.changes === changes ? known.way : undefined;
        const found = { move, changes, before: same ?? from.way, tie };
        if (known) known.way = found;
        else if (next.size < width && seen.size + next.size < capacity) {
          const owed = slot < 0 ? from.owed : from.owed.with(slot, from.owed[slot]! - way);
          next.set(position, { position, owed, left, way: found });
        } else isCrowded = true;
      }
    }

    const isDue = meter();
    for (let depth = 1; next.size > 0; depth++) {
      const layer = next;
      const wins = goals.flatMap((goal) => layer.get(goal)?.way ?? []);
      const [win] = wins.sort((a, b) => a.changes - b.changes);
      if (win) return { moves: movesTo(win), isShort, isCrowded };
      for (const position of layer.keys()) seen.add(position);
      next = new Map();
      for (const visit of layer.values()) {
        expand(visit, length - depth);
        if (isDue(STEPS_A_MOVE * (options.length + lamps.length))) yield;
      }
    }
    return { isShort, isCrowded };
  }
  return { sweep, least: start.left };
}
