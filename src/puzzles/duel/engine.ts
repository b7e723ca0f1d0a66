import type { Line } from "../../core/coach.ts";
import { seeded } from "../../core/random.ts";
import type { Task, TaskContext } from "../../core/tasks.ts";
import { runTask } from "../../core/tasks.ts";
import { dealDaily, dealFair, dealWinnable } from "./deal.ts";
import { chooseColor, followsDaily, pickAmong } from "./opponent.ts";
import { type Duel, positionAfter, positionOf } from "./puzzle.ts";
import { reviewDuel } from "./review.ts";
import { replay } from "./rules.ts";
import { searchDuel } from "./solve/search.ts";

const player =
  (strength: "easy" | "medium") =>
  (duel: Duel, moves: Line, { seed }: TaskContext) => ({
    color: chooseColor(positionAfter(duel, moves), strength, seeded(seed)),
  });

function positionsOf(duel: Duel, moves: Line) {
  const positions = replay(positionOf(duel), moves);
  if (!positions.ok) throw new RangeError(`Move ${positions.error.move} is not legal.`);
  return positions.value;
}

const tasks = {
  // The deals ignore the board that they are given.
  dealDaily: (_duel, _moves, context) => runTask(dealDaily(context.seed), context),
  dealFair: (_duel, _moves, context) => runTask(dealFair(seeded(context.seed)), context),
  dealWinnable: (_duel, _moves, context) => runTask(dealWinnable(seeded(context.seed)), context),
  solve: (duel, moves, context) => runTask(searchDuel(positionAfter(duel, moves)), context),
  outcomes: (duel, moves, context) =>
    runTask(searchDuel(positionAfter(duel, moves), { everyColor: true }), context),
  easy: player("easy"),
  medium: player("medium"),
  /** Out of time, it plays a win if it has proved one, and else as the medium player does. */
  async perfect(duel, moves, context) {
    const position = positionAfter(duel, moves);
    const found = await runTask(searchDuel(position), context);
    const isProven = found.status === "optimal";
    if (isProven || found.least > 0) return { color: pickAmong(position, found.best), isProven };
    return { ...player("medium")(duel, moves, context), isProven };
  },
  review: async (duel, moves, context) => ({
    proven: await runTask(reviewDuel(positionsOf(duel, moves)), context),
  }),
  async checkDaily(duel, moves, context) {
    const game = replay(positionOf(duel), moves);
    return { isTrue: game.ok && !!(await runTask(followsDaily(game.value), context)) };
  },
} satisfies Record<string, Task<Duel>>;

/** It has no search for the fewest moves, and no coach: only what the worker is asked. */
export const duelEngine = { tasks };
