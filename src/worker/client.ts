import type { AnyBoard } from "../core/puzzle.ts";
import type { Answer, Job, Reply, Request, TasksOf } from "./tasks.ts";

interface AskOptions<Progress> extends Pick<Job, "pencil"> {
  readonly moves?: readonly number[];
  readonly seed?: string;
  /** Seconds, after which the answer is the best found. */
  readonly timeLimit?: number;
  /** Once it is aborted, the promise never settles: a stale answer cannot reach the page. */
  readonly signal: AbortSignal;
  readonly onProgress?: (best: Progress) => void;
}

/** Resolves to nothing if the worker fails twice. */
export type Solver = <B extends AnyBoard, T extends keyof TasksOf<B>>(
  task: T,
  start: B,
  options: AskOptions<Extract<Answer<B, T>, { moves: unknown }>>,
) => Promise<Answer<B, T> | undefined>;

interface Pending {
  readonly job: Job;
  readonly onProgress: AskOptions<unknown>["onProgress"];
  readonly resolve: (answer?: unknown) => void;
  tries: number;
  watchdog?: ReturnType<typeof setTimeout>;
}

/** A working search answers well within its time limit plus this many seconds. */
const GRACE = 10;
const TRIES = 2;

/** Starts the worker when it is first needed, and again if it dies. */
export function createSolver(spawn: () => Worker): Solver {
  const pending = new Map<number, Pending>();
  let worker: Worker | undefined;
  let lastId = 0;

  function forget(id: number): Pending | undefined {
    const waiting = pending.get(id);
    clearTimeout(waiting?.watchdog);
    pending.delete(id);
    return waiting;
  }

  function send(id: number, waiting: Pending): void {
    clearTimeout(waiting.watchdog);
    if (waiting.tries++ === TRIES) {
      forget(id)?.resolve();
      return;
    }
    // A worker that the browser kills for memory fires no event.
    waiting.watchdog = setTimeout(revive, (waiting.job.timeLimit + GRACE) * 1000);
    try {
      worker ??= Object.assign(spawn(), { onmessage: receive, onerror: revive });
      worker.postMessage({ id, job: waiting.job } satisfies Request);
    } catch {
      forget(id)?.resolve();
    }
  }

  function receive({ data: { id, kind, value } }: MessageEvent<Reply>): void {
    if (kind === "progress") pending.get(id)?.onProgress?.(value);
    else forget(id)?.resolve(kind === "answer" ? value : undefined);
  }

  function revive(): void {
    worker?.terminate();
    worker = undefined;
    for (const [id, waiting] of pending) send(id, waiting);
  }

  return (task, start, { moves = [], seed = "", pencil, timeLimit = 5, signal, onProgress }) =>
    new Promise((resolve) => {
      if (signal.aborted) return;
      const id = ++lastId;
      const waiting = {
        job: { task, start, moves, seed, pencil, timeLimit },
        onProgress,
        resolve,
        tries: 0,
      } as Pending;
      signal.addEventListener("abort", () => forget(id) && worker?.postMessage({ id }));
      pending.set(id, waiting);
      send(id, waiting);
    });
}
