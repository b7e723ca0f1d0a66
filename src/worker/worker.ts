import type { Solve } from "../core/coach.ts";
import { drive, type Host } from "../core/search.ts";
import { type Hire, type Invitation, join, lead } from "../core/team.ts";
import type { Board } from "../games/board.ts";
import { search } from "../games/engines.ts";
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

// A helper is this same script. One that fails is not missed: this thread's own search is whole.
const hire: Hire = (onNews) => {
  // The elements' worker comes from a blob, whose address is gone by now.
  if (!self.location.protocol.startsWith("http")) return undefined;
  try {
    const helper = new Worker(self.location.href, { type: "module" });
    helper.onmessage = ({ data }) => onNews(data);
    helper.onerror = (event) => event.preventDefault();
    return helper;
  } catch {
    return undefined;
  }
};

const help = join<Board>(
  (news) => postMessage(news),
  (board, team) => drive(search(board, { team }), host),
);

const running = new Map<number, AbortController>();

async function work(id: number, job: Job, signal: AbortSignal): Promise<void> {
  const reply = (kind: Reply["kind"], value: unknown) => postMessage({ id, kind, value });
  const deadline = host.now() + job.timeLimit * 1000;
  // A review is many searches, each too short to pause by itself.
  async function pause(): Promise<void> {
    await host.breathe();
    signal.throwIfAborted();
  }
  const solve: Solve<Board> = async (board) => {
    await pause();
    const { team, dismiss } = lead(board, navigator.hardwareConcurrency, host, hire);
    return drive(search(board, { team }), host, {
      signal,
      timeLimit: (deadline - host.now()) / 1000,
      onProgress: job.task === "solve" ? (best) => reply("progress", best) : undefined,
    }).finally(dismiss);
  };
  solve.pause = pause;
  solve.isLate = () => host.now() >= deadline;
  try {
    reply("answer", await perform(job, solve));
  } catch (error) {
    reply("error", String(error));
  }
  running.delete(id);
}

self.onmessage = ({ data }: MessageEvent<Request | Invitation<Board> | Uint8Array>) => {
  if (!("id" in data)) return help(data);
  const { id, job } = data;
  if (!job) return running.get(id)?.abort();
  const controller = new AbortController();
  running.set(id, controller);
  return work(id, job, controller.signal);
};
