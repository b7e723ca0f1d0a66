import type { Line, Pencil } from "../core/coach.ts";
import { type AnyBoard, erase } from "../core/puzzle.ts";
import type { parTasks, Task, TaskContext } from "../core/tasks.ts";
import * as engines from "../puzzles/all-engines.ts";

/** What shared code may ask of any puzzle. It asks for `tutor` only where `hasTutor` says so. */
type SharedTasks = ReturnType<typeof parTasks<AnyBoard, unknown>> & { tutor: Task<AnyBoard> };

/** A puzzle's own code knows its board's type, and by that its own tasks and their answers. */
export type TasksOf<B extends AnyBoard> = B["game"] extends keyof typeof engines
  ? (typeof engines)[B["game"]]["tasks"]
  : SharedTasks;

export type Answer<B extends AnyBoard, Name> =
  TasksOf<B> extends Record<Name & string, (...args: never) => infer A> ? Awaited<A> : never;

export interface Job {
  readonly task: string;
  readonly start: AnyBoard;
  readonly moves: Line;
  readonly seed: string;
  readonly pencil?: Pencil | undefined;
  /** Seconds. */
  readonly timeLimit: number;
}

/** With no job, it cancels the one of that ID. */
export interface Request {
  readonly id: number;
  readonly job?: Job;
}

export interface Reply {
  readonly id: number;
  readonly kind: "progress" | "answer" | "error";
  readonly value: unknown;
}

const ENGINES = new Map(Object.entries(engines));

export function perform({ task, start, moves, pencil }: Job, context: TaskContext): unknown {
  const { tasks } = ENGINES.get(start.game)!;
  return erase<Record<string, Task<AnyBoard>>>(tasks)[task]!(start, moves, { ...context, pencil });
}
