import { type Search, type Solved, solved, UNKNOWN } from "../../../../core/search.ts";
import { pausing, type Work } from "../../../../core/work.ts";
import { goalAt, type LightsBoard, lampsOf, lights } from "../../rules.ts";
import { refute, searchAnyOrder, untilWin } from "../any-order/search.ts";
import type { System } from "../linear/elimination.ts";
import { linearOf, stepsOwed } from "../linear/system.ts";
import { breadthFirst, fitsBreadthFirst } from "./breadth-first.ts";
import { masksOf, setOf } from "./cell-sets.ts";
import { deepening } from "./deepen.ts";
import { type Aim, findWin } from "./find-win.ts";

/** Up to this many independent quiet patterns, the search follows every linear solution. */
const LISTED_KERNEL = 16;
/** The search recurses once for each press. */
const DEEPEST = 500;
/** The linear search gives only a bound and a place to start, so it is cut short. */
const LINEAR_PAUSES = 100;
/** Where every position can be searched, the quicker methods get only so many pauses first. */
const QUICK_PAUSES = 64;

const NO_ORDER = { status: "unsolvable", proof: [] } as const;

/**
 * For each goal within reach, the lightest set of presses if any lamp could be pressed. None, if the
 * memory runs out.
 */
function* aimsOf(board: LightsBoard, system: System, memoryLimit: number): Work<Aim[]> {
  const boards = board.goal === "same" ? [0, 1].map((goal) => ({ ...board, goal })) : [board];
  const aims: Aim[] = [];
  for (const each of boards) {
    const own = each === board ? system : yield* linearOf(each);
    if (!own) return [];
    if (!own.pressesFor(stepsOwed(each))) continue;
    const search = searchAnyOrder(each, memoryLimit);
    let step = search.next();
    for (let pauses = 0; !step.done; step = search.next()) {
      if ("moves" in step.value && ++pauses > LINEAR_PAUSES) break;
      yield;
    }
    const { moves, lowerBound } = step.value as Solved;
    const lit = lampsOf(each).filter((cell) => goalAt(each, cell));
    aims.push({ goal: setOf(lit), presses: setOf(moves), size: moves.length, lowerBound });
  }
  return aims.sort((a, b) => a.size - b.size);
}

/** Finds some win, then shorter ones, by following the solutions of the linear system. */
function* searchGuided(board: LightsBoard, memoryLimit: number): Search {
  const system = yield* pausing(UNKNOWN, linearOf(board));
  if (!system) return UNKNOWN;
  if (!system.pressesFor(stepsOwed(board))) return yield* refute(board);
  const aims = yield* pausing(UNKNOWN, aimsOf(board, system, memoryLimit));
  if (aims.length === 0) return UNKNOWN;

  const masks = yield* pausing(UNKNOWN, masksOf(board));
  const start = setOf(lampsOf(board).filter((cell) => board.cells[cell]));
  const found = yield* pausing(UNKNOWN, findWin(masks, start, aims, memoryLimit));
  if (found === "unknown") return UNKNOWN;
  if (found === "unsolvable") return NO_ORDER;
  let best = solved(found, Math.min(...aims.map((aim) => aim.lowerBound)));
  if (best.status === "optimal" || best.lowerBound > DEEPEST) return best;
  yield best;

  const isListed = system.kernel.length <= LISTED_KERNEL;
  let solutions = [aims[0]!.presses];
  for (const pattern of isListed ? system.kernel.map(setOf) : []) {
    solutions = solutions.flatMap((set) => [set, set ^ pattern]);
  }
  const winOf = yield* pausing(best, deepening(masks, start, solutions, memoryLimit));
  for (let length = best.lowerBound; length < best.moves.length; length++) {
    const win = yield* pausing(best, winOf(length));
    if (win) {
      return solved(yield* pausing(best, untilWin(board, system.effects, win)), best.lowerBound);
    }
    if (isListed) best = solved(best.moves, length + 1);
  }
  return best;
}

/** The fewest presses, in order, where only a lit lamp may be pressed. */
export function* searchLitOnly(board: LightsBoard, memoryLimit: number): Search {
  if (lights.isSolved(board)) return solved([]);
  const guided = searchGuided(board, memoryLimit);
  if (!fitsBreadthFirst(board, memoryLimit)) return yield* guided;

  let step = guided.next();
  for (let pauses = 0; !step.done && pauses < QUICK_PAUSES; pauses++) {
    yield step.value;
    step = guided.next();
  }
  const best = guided.return(step.value).value;
  if (best.status === "optimal" || best.status === "unsolvable") return best;
  const moves = yield* pausing(best, breadthFirst(board));
  return moves ? solved(moves) : NO_ORDER;
}
