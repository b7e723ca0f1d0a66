import type { Host } from "../core/search.ts";
import { type Job, perform, type Reply, type Request } from "./tasks.ts";

// A message to oneself, because nested timers are slowed to 4 ms.
const host: Host = {
  now: () => performance.now(),
  breathe: () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(port1.close());
      port2.postMessage(null);
    }),
};

const running = new Map<number, AbortController>();

async function work(id: number, job: Job, signal: AbortSignal): Promise<void> {
  const reply = (kind: Reply["kind"], value: unknown) => postMessage({ id, kind, value });
  const deadline = host.now() + job.timeLimit * 1000;
  const report = (progress: unknown) => reply("progress", progress);
  try {
    reply("answer", await perform(job, { host, deadline, signal, seed: job.seed, report }));
  } catch (error) {
    reply("error", String(error));
  }
  running.delete(id);
}

self.onmessage = ({ data: { id, job } }: MessageEvent<Request>) => {
  if (!job) return running.get(id)?.abort();
  const controller = new AbortController();
  running.set(id, controller);
  return work(id, job, controller.signal);
};
