// `solve --lines`: a stream of boards in, their answers out in the same order.
import { drive } from "../core/search.ts";
import { host, pace } from "../library/host.ts";
import { search } from "../puzzles/engines.ts";
import { answerLine, type LineSettings, refuseLine } from "./answer.ts";
import { readOneWith } from "./board-options.ts";
import { readLines } from "./input.ts";
import { drained, onInterrupt, print, warn, withStatus } from "./output.ts";
import type { Report, Solvers } from "./solvers.ts";
import { counted } from "./words.ts";

function onThisThread(settings: LineSettings, signal: AbortSignal, report: Report): Solvers {
  const { json, timeLimit } = settings;
  return {
    async add({ text, line }) {
      const read = readOneWith(settings, text);
      if (!read.ok) return report(refuseLine(settings, read.error, line));
      const solution = await drive(search(read.value.board), host, { timeLimit, signal });
      report(answerLine(json, read.value, solution));
    },
    async close() {},
  };
}

export async function solveLines(file: string | undefined, settings: LineSettings) {
  const signal = onInterrupt();
  let taken = 0;
  let answered = 0;
  const report: Report = ({ text, refusal }) => {
    answered++;
    print(text);
    if (!refusal) return;
    warn(refusal);
    process.exitCode ??= 2;
  };
  const start = settings.jobs === 1 ? onThisThread : (await import("./pool.ts")).onThreads;
  const solvers = start(settings, signal, report);

  async function feed(): Promise<void> {
    let line = 0;
    for await (const batch of readLines(file, signal)) {
      for (const text of batch) {
        line++;
        if (!text.trim()) continue;
        await (drained() ?? pace());
        if (signal.aborted) return;
        taken++;
        await solvers.add({ text, line });
      }
    }
  }
  const status = () => (taken > answered ? `${counted(answered, "board")} answered` : "");
  await withStatus(status, feed().finally(solvers.close));
}
