import { range } from "../../../../core/grid.ts";
import { type Search, type Solved, solved, UNKNOWN } from "../../../../core/search.ts";
import { atOnce, mapSlowly, meter, pausing, type Work } from "../../../../core/work.ts";
import { netMoves } from "../../net.ts";
import {
  type Effects,
  goalAt,
  type LightsBoard,
  lampsOf,
  moveCount,
  switchesOf,
} from "../../rules.ts";
import type { System } from "../linear/elimination.ts";
import { countAt, groupsOf, toMoves, toRow, weigh } from "../linear/rows.ts";
import { linearOf, proofOf, stepsOwed } from "../linear/system.ts";
import { type Best, offer, walk } from "../linear/walk.ts";
import { quickBound } from "./bounds.ts";
import { searchClasses } from "./classes.ts";
import { hasQuietLines, searchLines } from "./lines.ts";
import { prove } from "./prove.ts";

/** Up to this many independent patterns in two states, any method but trying all their sums is a loss. */
const TINY_KERNEL = 10;
/** Up to this many independent patterns, classes are no faster than trying all their sums. */
const SMALL_KERNEL = 12;

/** Looks for the sum of quiet patterns that leaves the fewest presses. */
function* lighten(board: LightsBoard, best: Best, system: System, memoryLimit: number): Work {
  const { states } = board;
  if (hasQuietLines(board)) return yield* searchLines(best, board);
  const length = moveCount(board);
  const kernel = yield* mapSlowly(system.kernel, length * states, (moves) =>
    toRow(states, moves, length),
  );
  if (states === 2 && !switchesOf(board) && kernel.length > SMALL_KERNEL) {
    if (yield* searchClasses(best, system, kernel, board, memoryLimit)) return;
  }
  // Groups share no move, so each is minimized by itself, and no pattern changes the moves of none.
  const found = yield* groupsOf(states, kernel);
  const groups = yield* mapSlowly(found, 16 * best.presses.length, ({ patterns, mask }) => {
    const presses = best.presses.map((word, index) => word & mask[index]!);
    return { patterns, mask, part: { presses, weight: weigh(states, presses), lowerBound: 0 } };
  });
  const isDue = meter();
  let proven = groups.reduce((rest, { part }) => rest - part.weight, best.weight);
  const allMoves = range(length);
  for (const { patterns, mask, part } of groups) {
    const others = best.weight - part.weight;
    const merge = () => {
      best.lowerBound = Math.max(best.lowerBound, proven + part.lowerBound);
      if (others + part.weight >= best.weight) return;
      const merged = best.presses.map((word, at) => (word & ~mask[at]!) | part.presses[at]!);
      offer(best, merged, others + part.weight);
    };
    const moves = allMoves.filter((move) => countAt(states, mask, move));
    for (const _ of prove(states, part, patterns, moves, memoryLimit)) {
      merge();
      yield;
    }
    merge();
    proven += part.lowerBound;
    if (isDue(8 * length + 2 ** 14 * patterns.length)) yield;
  }
  best.lowerBound = Math.max(best.lowerBound, proven);
}

/** A solution that is not the shortest may pass through the goal, where the game ends. */
export function* untilWin(board: LightsBoard, effects: Effects, moves: number[]): Work<number[]> {
  const { states } = board;
  const lamps = lampsOf(board);
  /** How far each lamp is past its goal, and how many lamps are each distance past. */
  const past = new Uint8Array(board.cells.length);
  const counts = new Int32Array(states);
  for (const cell of lamps) {
    past[cell] = (board.cells[cell]! + states - goalAt(board, cell)) % states;
    counts[past[cell]!]!++;
  }
  const isDue = meter();
  for (const [index, move] of moves.entries()) {
    const winning = board.goal === "same" ? past[lamps[0]!]! : 0;
    if (counts[winning] === lamps.length) return moves.slice(0, index);
    for (const cell of effects[move]!) {
      counts[past[cell]!]!--;
      past[cell] = past[cell]! + 1 < states ? past[cell]! + 1 : 0;
      counts[past[cell]!]!++;
    }
    if (isDue(2 * effects[move]!.length)) yield;
  }
  return moves;
}

/** The answer for a board that no presses solve, in any order. */
export function* refute(board: LightsBoard): Search {
  const proof = yield* pausing(UNKNOWN, proofOf(board));
  return proof ? { status: "unsolvable", proof } : UNKNOWN;
}

/** The fewest presses in any order, listed in ascending order, or the proof that none will do. */
export function* searchAnyOrder(board: LightsBoard, memoryLimit: number): Search {
  const { states } = board;
  const system = yield* pausing(UNKNOWN, linearOf(board));
  if (!system) return UNKNOWN;
  const owed = stepsOwed(board);
  const presses = system.pressesFor(owed);
  if (!presses) return yield* refute(board);

  const rowOf = (moves: readonly number[]) => toRow(states, moves, moveCount(board));
  const best = { presses: rowOf(presses), weight: presses.length, lowerBound: 0 };
  if (system.kernel.length <= (states === 2 ? TINY_KERNEL : 0)) {
    atOnce(
      walk(
        states,
        best,
        system.kernel.map((moves) => ({ pattern: rowOf(moves), order: 2 })),
      ),
    );
  } else best.lowerBound = quickBound(board, owed, system.effects);
  if (best.weight <= best.lowerBound) return solved(toMoves(states, best.presses));

  const work = lighten(board, best, system, memoryLimit);
  let answer: Solved | undefined;
  for (;;) {
    const isOver = work.next().done;
    if (best.weight <= best.lowerBound) return solved(toMoves(states, best.presses));
    if (!answer || best.weight < answer.moves.length) {
      const cut = untilWin(board, system.effects, netMoves(board, toMoves(states, best.presses)));
      answer = solved(yield* pausing(answer ?? UNKNOWN, cut), best.lowerBound);
    } else if (best.lowerBound > answer.lowerBound) answer = solved(answer.moves, best.lowerBound);
    if (isOver || answer.status === "optimal") return answer;
    yield answer;
  }
}
