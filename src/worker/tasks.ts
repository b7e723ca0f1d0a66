import type { Solve } from "../core/coach.ts";
import type { Solution } from "../core/search.ts";
import type { Board } from "../puzzles/board.ts";
import { hint, review } from "../puzzles/engines.ts";
import { compareSets } from "../puzzles/lights/coach/sets.ts";
import { tutor } from "../puzzles/lights/coach/tutor.ts";
import type { LightsBoard } from "../puzzles/lights/rules.ts";
import { repair } from "../puzzles/lights/solve/repair.ts";

type Task<B, R> = (start: B, moves: readonly number[], solve: Solve<Board>) => R;

const solve: Task<Board, Promise<Solution>> = (board, _moves, solveBoard) => solveBoard(board);

/** All that the worker can be asked. Each task is about a run: a start and its moves. */
const tasks = {
  solve,
  hint,
  review,
  compareSets,
  tutor,
  repair: (board: LightsBoard) => repair(board),
};

export type Tasks = typeof tasks;

export interface Job {
  readonly task: keyof Tasks;
  readonly start: Board;
  readonly moves: readonly number[];
  /** Seconds for the whole task. */
  readonly timeLimit: number;
}

/** A request with no job cancels the earlier one with its id. */
export interface Request {
  readonly id: number;
  readonly job?: Job;
}

export interface Reply {
  readonly id: number;
  readonly kind: "progress" | "answer" | "error";
  readonly value: unknown;
}

export function perform({ task, start, moves }: Job, solveBoard: Solve<Board>): unknown {
  return (tasks[task] as Task<Board, unknown>)(start, moves, solveBoard);
}
