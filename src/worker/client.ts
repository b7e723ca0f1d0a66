import type { Solved } from "../core/search.ts";
import type { Job, Reply, Request, Tasks } from "./tasks.ts";

type Answer<T extends keyof Tasks> = Awaited<ReturnType<Tasks[T]>>;

interface AskOptions {
  readonly moves?: readonly number[];
  /** Seconds, after which the answer is the best found. */
  readonly timeLimit?: number;
  /** Once it is aborted, the promise never settles: a stale answer cannot reach the page. */
  readonly signal: AbortSignal;
  readonly onProgress?: (best: Solved) => void;
}

/** Resolves to nothing if the worker fails twice. */
export type Solver = <T extends keyof Tasks>(
  task: T,
  start: Parameters<Tasks[T]>[0],
  options: AskOptions,
) => Promise<Answer<T> | undefined>;

interface Pending {
  readonly job: Job;
  readonly onProgress: AskOptions["onProgress"];
  readonly settle: (answer?: unknown) => void;
  isRetry?: boolean;
}

/** A working search speaks or answers well within its time limit plus this many seconds. */
const GRACE = 10;

/** Starts the worker when it is first needed, and again if it dies. */
export function createSolver(spawn: () => Worker): Solver {
  const pending = new Map<number, Pending>();
  let worker: Worker | undefined;
  let lastId = 0;

  function send(request: Request): void {
    try {
      worker ??= Object.assign(spawn(), { onmessage: receive, onerror: revive });
      worker.postMessage(request);
    } catch {
      pending.get(request.id)?.settle();
    }
  }

  function receive({ data: { id, kind, value } }: MessageEvent<Reply>): void {
    if (kind === "progress") pending.get(id)?.onProgress?.(value as Solved);
    else pending.get(id)?.settle(kind === "answer" ? value : undefined);
  }

  function revive(): void {
    worker?.terminate();
    worker = undefined;
    for (const [id, waiting] of pending) {
      if (waiting.isRetry) waiting.settle();
      else send({ id, job: waiting.job });
      waiting.isRetry = true;
    }
  }

  return (task, start, { moves = [], timeLimit = 5, signal, onProgress }) =>
    new Promise((resolve) => {
      if (signal.aborted) return;
      const id = ++lastId;
      // A worker that the browser kills for memory fires no event.
      const watchdog = setInterval(revive, (timeLimit + GRACE) * 1000);
      const forget = () => {
        clearInterval(watchdog);
        signal.removeEventListener("abort", cancel);
        pending.delete(id);
      };
      const cancel = () => {
        forget();
        worker?.postMessage({ id });
      };
      const settle = (answer: unknown) => {
        forget();
        resolve(answer as never);
      };
      const job = { task, start, moves, timeLimit };
      signal.addEventListener("abort", cancel);
      pending.set(id, { job, onProgress, settle });
      send({ id, job });
    });
}
