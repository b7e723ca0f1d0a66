// One thread of the pool: it answers each task that it is sent, in turn.
import { parentPort, workerData } from "node:worker_threads";
import { finish, type Pausing } from "../core/search.ts";
import { countdown } from "../library/host.ts";
import type { Found } from "./puzzle.ts";
import { answer, type Task } from "./solve/answer.ts";
import type { WorkerData } from "./solve/pool.ts";

const { settings, stop } = workerData as WorkerData;
const isStopped = () => Atomics.load(stop, 0) === 1;

function solve(search: Pausing<Found, Found>) {
  const secondsLeft = countdown(settings.timeLimit);
  return finish(search, () => isStopped() || secondsLeft() === 0);
}

parentPort!.on("message", async (task: Task) => {
  parentPort!.postMessage(isStopped() ? null : await answer(settings, task, solve));
});
