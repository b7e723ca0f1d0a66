// One thread of the pool: it answers each line that it is sent, in turn.
import { parentPort, workerData } from "node:worker_threads";
import { finish } from "../core/search.ts";
import { countdown } from "../library/host.ts";
import { search } from "../puzzles/engines.ts";
import { answerLine, refuseLine } from "./answer.ts";
import { readOneWith } from "./board-options.ts";
import type { Reply, WorkerData } from "./pool.ts";
import type { Task } from "./solvers.ts";

const { settings, stop } = workerData as WorkerData;
const isStopped = () => Atomics.load(stop, 0) === 1;

function answer({ text, line }: Task): Reply {
  if (isStopped()) return null;
  const read = readOneWith(settings, text);
  if (!read.ok) return refuseLine(settings, read.error, line);
  const secondsLeft = countdown(settings.timeLimit);
  const solution = finish(search(read.value.board), () => isStopped() || secondsLeft() === 0);
  return answerLine(settings.json, read.value, solution);
}

parentPort!.on("message", (task: Task) => parentPort!.postMessage(answer(task)));
