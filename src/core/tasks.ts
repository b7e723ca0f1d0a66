import { hintFor, reviewOf } from "./analysis.ts";
import type { Line, Pencil, Solve } from "./coach.ts";
import type { AnyBoard, Engine } from "./puzzle.ts";
import { drive, type Host, type Pausing, type Solution } from "./search.ts";

/** What the worker lends to a task. */
export interface TaskContext {
  readonly host: Host;
  /** By the host's clock. The task should then answer with the best that it has. */
  readonly deadline: number;
  readonly signal: { readonly aborted: boolean; throwIfAborted(): void };
  /** What a task that draws at random starts from. */
  readonly seed: string;
  /** The run's pencil marks. */
  readonly pencil?: Pencil | undefined;
  /** Sends an early answer to the caller's `onProgress`. */
  readonly report: (progress: unknown) => void;
}

/** A question to the worker about a run. Each puzzle lists its own, as `tasks` of its engine. */
export type Task<B, Answer = unknown> = (start: B, moves: Line, context: TaskContext) => Answer;

/** Runs a search in what is left of a task's time, and then gives the best that it has. */
export function runTask<Best extends { readonly status: string } | undefined, End>(
  search: Pausing<Best, End>,
  { host, deadline, signal }: TaskContext,
  onProgress?: (best: unknown) => void,
): Promise<Best | End> {
  return drive(search, host, { signal, timeLimit: (deadline - host.now()) / 1000, onProgress });
}

/** A solver whose searches share a task's time. */
export function solveWithin<B extends AnyBoard>(
  search: Engine<B>["search"],
  context: TaskContext,
): Solve<B> {
  const { host, deadline, signal } = context;
  // A review is many searches, each too short to pause by itself.
  async function pause(): Promise<void> {
    await host.breathe();
    signal.throwIfAborted();
  }
  async function solve(board: B) {
    await pause();
    return runTask(search(board), context);
  }
  return Object.assign(solve, { pause, isLate: () => host.now() >= deadline });
}

/** The tasks of every puzzle in which fewer moves are better. */
export function parTasks<B extends AnyBoard, Why>(
  search: Engine<B>["search"],
  coaching: Engine<B, Why>["coaching"],
) {
  return {
    solve: (start, _moves, context): Promise<Solution> =>
      runTask(search(start), context, context.report),
    hint: (start, moves, context) =>
      hintFor(coaching(start), start, moves, solveWithin(search, context)),
    review: (start, moves, context) =>
      reviewOf(coaching(start), start, moves, solveWithin(search, context)),
  } satisfies Record<string, Task<B>>;
}
