import { availableParallelism } from "node:os";
import { drive } from "../../core/search.ts";
import { DEFAULT_TIME_LIMIT, host, pace } from "../../library/host.ts";
import { FLAG, readArgs, readGame, readTimeLimit, readWhole, TEXT } from "../input/args.ts";
import { BOARD_OPTIONS, readBoardOptions } from "../input/board-options.ts";
import { readLines } from "../input/files.ts";
import { loadBoards, tellNotes } from "../input/load.ts";
import { drained, onInterrupt, print, warn, withStatus } from "../output/print.ts";
import { counted } from "../output/words.ts";
import type { Found } from "../puzzle.ts";
import { SOLVED_IDS } from "../puzzles.ts";
import { type Answer, answer, type Settings, type Solvers, type Task } from "../solve/answer.ts";
import { solvingOf } from "../solve/solving.ts";

const OPTIONS = { ...BOARD_OPTIONS, lines: FLAG, json: FLAG, "time-limit": TEXT, jobs: TEXT };
const MAX_JOBS = 1024;

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = readArgs(args, OPTIONS, 2);
  const [game, file] = positionals;
  const options = readBoardOptions(readGame(game, SOLVED_IDS), values);
  const timeLimit = readTimeLimit(values["time-limit"]) ?? DEFAULT_TIME_LIMIT;
  const jobs = readWhole("jobs", values.jobs, 1, MAX_JOBS) ?? availableParallelism();
  const settings = { ...options, json: !!values.json, timeLimit, jobs };
  if (values.lines) {
    const signal = onInterrupt();
    return solveAll(readLines(file, signal), settings, signal);
  }

  const readings = await loadBoards(options, file, values.board);
  if (readings.length === 1) {
    // What was assumed is worth knowing before a long search.
    tellNotes(readings[0]!);
    const task = { reading: { ...readings[0]!, notes: [] }, title: "" };
    return solveAll([[task]], { ...settings, jobs: 1 }, onInterrupt());
  }
  const tasks = readings.map((reading, index) => {
    const name = reading.title ? `: ${reading.title}` : "";
    const title = `${index > 0 ? "\n" : ""}Board ${index + 1} of ${readings.length}${name}\n`;
    return { reading, title };
  });
  return solveAll([tasks], settings, onInterrupt());
}

async function solveAll(
  batches: AsyncIterable<Task[]> | Task[][],
  settings: Settings,
  signal: AbortSignal,
): Promise<void> {
  let [taken, answered] = [0, 0];
  let best: Found | undefined;
  function report({ text, warnings = [], isRefused }: Answer): void {
    answered++;
    best = undefined;
    for (const warning of warnings) warn(warning);
    print(text);
    if (isRefused) process.exitCode ??= 2;
  }
  function status(): string {
    if (taken === answered) return "";
    if (best) return `${solvingOf(settings.game).progress(best)}. Ctrl-C gives the best so far`;
    return taken > 1
      ? `${counted(answered, "board")} answered`
      : "No solution yet. Ctrl-C stops the search";
  }

  const onProgress = (found: Found) => (best = found);
  const budget = { timeLimit: settings.timeLimit, signal, onProgress };
  const onThisThread: Solvers = {
    add: async (task) =>
      report(await answer(settings, task, (search) => drive(search, host, budget))),
    async close() {},
  };
  const solvers =
    settings.jobs === 1
      ? onThisThread
      : (await import("../solve/pool.ts")).onThreads(settings, signal, report);

  async function feed(): Promise<void> {
    for await (const batch of batches) {
      for (const task of batch) {
        await (drained() ?? pace());
        if (signal.aborted) return;
        taken++;
        await solvers.add(task);
      }
    }
  }
  await withStatus(status, feed().finally(solvers.close));
}
