// One thread of the pool: it answers each task that it is sent, in turn.
import { parentPort, workerData } from "node:worker_threads";
import { finish } from "../core/search.ts";
import { countdown } from "../library/host.ts";
import { search } from "../puzzles/engines.ts";
import type { Reading } from "../puzzles/readers.ts";
import { answer, type Task } from "./answer.ts";
import type { WorkerData } from "./pool.ts";

const { settings, stop } = workerData as WorkerData;
const isStopped = () => Atomics.load(stop, 0) === 1;

function solve({ board }: Reading) {
  const secondsLeft = countdown(settings.timeLimit);
  return finish(search(board), () => isStopped() || secondsLeft() === 0);
}

parentPort!.on("message", async (task: Task) => {
  parentPort!.postMessage(isStopped() ? null : await answer(settings, task, solve));
});
