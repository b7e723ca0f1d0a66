import { availableParallelism } from "node:os";
import { drive, type Solved } from "../../core/search.ts";
import { DEFAULT_TIME_LIMIT, host, pace } from "../../library/host.ts";
import { search } from "../../puzzles/engines.ts";
import { toJson } from "../answer.ts";
import { FLAG, Refusal, readArgs, readGame, readTimeLimit, readWhole, TEXT } from "../args.ts";
import { BOARD_OPTIONS, readBoardOptions } from "../board-options.ts";
import { explain } from "../explain.ts";
import { solveLines } from "../lines.ts";
import { loadBoards, tellNotes } from "../load.ts";
import { drained, onInterrupt, print, withStatus } from "../output.ts";
import { boundsOf } from "../words.ts";

const OPTIONS = { ...BOARD_OPTIONS, lines: FLAG, json: FLAG, "time-limit": TEXT, jobs: TEXT };
const MAX_JOBS = 1024;

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = readArgs(args, OPTIONS, 2);
  const [game, file] = positionals;
  const options = readBoardOptions(readGame(game), values);
  const timeLimit = readTimeLimit(values["time-limit"]) ?? DEFAULT_TIME_LIMIT;
  const jobs = readWhole("jobs", values.jobs, 1, MAX_JOBS) ?? availableParallelism();
  if (values.lines) {
    if (values.board !== undefined) throw new Refusal("--lines reads a file, not --board.");
    return solveLines(file, { ...options, json: !!values.json, timeLimit, jobs });
  }

  const readings = await loadBoards(options, file, values.board);
  const signal = onInterrupt();
  for (const [index, reading] of readings.entries()) {
    tellNotes(reading);
    let status = "No solution yet. Ctrl-C stops the search";
    const onProgress = (best: Solved) => {
      status = `The minimum is ${boundsOf(best)}. Ctrl-C gives the best so far`;
    };
    const solution = await withStatus(
      () => status,
      drive(search(reading.board), host, { timeLimit, signal, onProgress }),
    );
    if (readings.length > 1 && !values.json) {
      const title = reading.title ? `: ${reading.title}` : "";
      print(`${index > 0 ? "\n" : ""}Board ${index + 1} of ${readings.length}${title}`);
    }
    print((values.json ? toJson : explain)(reading, solution));
    await (drained() ?? pace());
    if (signal.aborted) return;
  }
}
