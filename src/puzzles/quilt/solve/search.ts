import { regionAt } from "../../../core/regions.ts";
import {
  DEFAULT_MEMORY_LIMIT,
  type Search,
  type SearchLimits,
  type Solved,
  solved,
} from "../../../core/search.ts";
import { pausing } from "../../../core/work.ts";
import { middlesOf } from "../regions.ts";
import { cellOfMove, colorOfMove, isLegal, moveOf, type QuiltBoard, quilt } from "../rules.ts";
import { Builder } from "./build.ts";
import { graphOf } from "./graph.ts";
import { Links } from "./links.ts";
import { Meter, OutOfMemory } from "./meter.ts";
import { type Part, partsOf } from "./part.ts";

const FIRST_WIDTH = 8;
const WIDENING = 8;

/** Searches for the fewest moves that solve a board, from any position. */
export function* searchQuilt(board: QuiltBoard, options: SearchLimits = {}): Search {
  if (quilt.isSolved(board)) return solved([]);
  const parts = partsOf(board);
  const endings = board.goal === undefined ? board.colors : [board.goal];
  const meter = new Meter(options.memoryLimit ?? DEFAULT_MEMORY_LIMIT);
  let best = answer(board, parts, endings);
  try {
    yield best;
    for (const hasNews of improve(parts, endings, meter)) {
      if (hasNews) best = answer(board, parts, endings, best);
      if (best.status === "optimal") break;
      yield best;
    }
  } catch (error) {
    if (!(error instanceof OutOfMemory)) throw error;
  }
  return best;
}

const lengthTo = (parts: readonly Part[], color: number) =>
  parts.reduce((sum, part) => sum + part.lineTo(color).length, 0);

const lowerBoundTo = (parts: readonly Part[], color: number) =>
  parts.reduce((sum, part) => sum + part.lowerBoundTo(color), 0);

/** The parts' lines to the best color, or the last answer if that is as good. */
function answer(
  board: QuiltBoard,
  parts: readonly Part[],
  endings: readonly number[],
  last?: Solved,
): Solved {
  const lowerBound = Math.min(...endings.map((color) => lowerBoundTo(parts, color)));
  const moves = endings
    .map((color) => parts.flatMap((part) => part.lineTo(color)))
    .reduce((shortest, line) => (line.length < shortest.length ? line : shortest));
  if (last?.moves.length === moves.length) {
    return lowerBound > last.lowerBound ? solved(last.moves, lowerBound) : last;
  }
  const line = atMiddles(board, moves);
  if (!wins(board, line)) throw new Error("The solver's moves do not solve the board.");
  return solved(line, lowerBound);
}

/** A move on the middle of one of the start's regions is the easiest to find and to touch. */
function atMiddles(start: QuiltBoard, moves: readonly number[]): number[] {
  const cells = [...new Set(moves.map(cellOfMove))];
  const middles = cells.map((cell) => middlesOf(start, regionAt(start, cell))[0]!);
  return moves.map((move) => moveOf(middles[cells.indexOf(cellOfMove(move))]!, colorOfMove(move)));
}

function wins(start: QuiltBoard, moves: readonly number[]): boolean {
  let board = start;
  for (const move of moves) {
    if (quilt.isSolved(board) || !isLegal(board, move)) return false;
    board = quilt.play(board, move);
  }
  return quilt.isSolved(board);
}

/** The longest line for a part that could still shorten the whole, or -1 if none could. */
function usefulBudget(part: Part, parts: readonly Part[], endings: readonly number[]): number {
  const best = Math.min(...endings.map((color) => lengthTo(parts, color)));
  const budgets = endings.map((color) => {
    const least = part.lowerBoundTo(color);
    const slack = Math.min(best - lowerBoundTo(parts, color), part.lineTo(color).length - least);
    return slack > 0 ? part.least + slack - 1 : -1;
  });
  return Math.max(...budgets);
}

/** Works on each part in turn, ever more widely. A pause says whether a part may have changed. */
function* improve(
  parts: readonly Part[],
  endings: readonly number[],
  meter: Meter,
): Generator<boolean, void> {
  const builders = new Map<Part, Builder>();
  for (let width = FIRST_WIDTH; ; width *= WIDENING) {
    for (const part of parts) {
      const longest = () => usefulBudget(part, parts, endings);
      if (part.regions.colorOf.length === 1 || longest() < 0) continue;
      if (!builders.has(part)) builders.set(part, yield* prepare(part, meter));
      const builder = builders.get(part)!;

      function* attempt(budget: number): Generator<boolean, void> {
        part.learn(yield* pausing(false, builder.run(budget, width)), budget);
        yield true;
      }

      // Raise the bound while this width is enough to prove it, and then look for shorter lines.
      let tried = -1;
      while (tried < part.least && part.least <= longest()) {
        tried = part.least;
        yield* attempt(tried);
      }
      let budget = Infinity;
      while (tried < longest() && longest() < budget) {
        budget = longest();
        yield* attempt(budget);
      }
    }
    yield true;
  }
}

/** The costliest link between two regions is a first lower bound. */
function* prepare(part: Part, meter: Meter): Generator<boolean, Builder> {
  const graph = graphOf(part.regions);
  const links = new Links(graph, meter);
  for (let cost = 0; !(yield* pausing(false, links.extend())); cost++) {
    if (cost < part.least) continue;
    part.least = cost + 1;
    yield true;
  }
  return new Builder(graph, links, meter);
}
