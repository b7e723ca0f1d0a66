// Spreads tasks over worker threads.
import { Worker } from "node:worker_threads";
import { hasColor } from "../output/paint.ts";
import type { Answer, Settings, Solvers } from "./answer.ts";

export interface WorkerData {
  readonly settings: Settings;
  /** Its one number becomes 1 at Ctrl-C. A busy thread cannot hear a message, but can look here. */
  readonly stop: Int32Array;
}

/** `null` for a task that Ctrl-C came before. */
type Reply = Answer | null;

/** A task's place in the order, which waits for its reply. */
interface Slot {
  reply?: Reply;
}

/** Tasks handed to a thread at once, so that it does not idle while its next is sent. */
const QUEUED = 4;
/** How far the other threads may run ahead of a slow board. This bounds the memory. */
const WINDOW = 1024;
/** The build puts the worker beside this file. */
const WORKER_FILE = "worker.js";

export function onThreads(
  settings: Settings,
  signal: AbortSignal,
  report: (answer: Answer) => void,
): Solvers {
  const stop = new Int32Array(new SharedArrayBuffer(4));
  signal.addEventListener("abort", () => Atomics.store(stop, 0, 1));
  const threads: { worker: Worker; queue: Slot[] }[] = [];
  const unreported: Slot[] = [];
  let hasGap = false;
  let wake = () => {};

  async function until(isMet: () => boolean): Promise<void> {
    while (!isMet()) await new Promise<void>((resolve) => (wake = resolve));
  }

  function spawn() {
    const workerData: WorkerData = { settings, stop };
    // A thread cannot see that the output is a terminal.
    const env = { ...process.env, FORCE_COLOR: hasColor() ? "1" : "0" };
    const worker = new Worker(new URL(WORKER_FILE, import.meta.url), { workerData, env });
    const thread = { worker, queue: [] as Slot[] };
    worker.on("message", (reply: Reply) => {
      thread.queue.shift()!.reply = reply;
      while (unreported[0]?.reply !== undefined) {
        const { reply: next } = unreported.shift()!;
        // An answer after a skipped task would seem to be that task's.
        hasGap ||= !next;
        if (!hasGap) report(next!);
      }
      wake();
    });
    threads.push(thread);
    return thread;
  }

  function leastBusy() {
    if (threads.length < settings.jobs && threads.every(({ queue }) => queue.length > 0))
      return spawn();
    return threads.reduce((best, each) => (each.queue.length < best.queue.length ? each : best));
  }

  return {
    async add(task) {
      const slot: Slot = {};
      const { worker, queue } = leastBusy();
      unreported.push(slot);
      queue.push(slot);
      worker.postMessage(task);
      const hasRoom = () => threads.some((thread) => thread.queue.length < QUEUED);
      await until(() => unreported.length < WINDOW && hasRoom());
    },
    async close() {
      await until(() => unreported.length === 0);
      await Promise.all(threads.map(({ worker }) => worker.terminate()));
    },
  };
}
