import { solverFor } from "../../library/solve.ts";
import { onlyOne, type Reading } from "../../puzzles/readers.ts";
import { FLAG, Refusal, readArgs, readTimeLimit, TEXT } from "../input/args.ts";
import { BOARD_OPTIONS, readBoardOptions, readWith } from "../input/board-options.ts";
import { readLines } from "../input/files.ts";
import { loadBoards, tellNotes } from "../input/load.ts";
import { asJson, explain } from "../output/explain.ts";
import { drained, onInterrupt, print, warn } from "../output/print.ts";
import { EXPLAINED, PUZZLE_COMMANDS } from "../puzzles.ts";
import { explainRefusal } from "../solve/answer.ts";
import { solvingOf } from "../solve/solving.ts";

const OPTIONS = { ...BOARD_OPTIONS, lines: FLAG, json: FLAG, "time-limit": TEXT };

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = readArgs(args, OPTIONS, 2);
  const [name, file] = positionals;
  const game = EXPLAINED.find((id) => id === name);
  if (!game) throw new Refusal(`Name the game: only ${EXPLAINED.join(" or ")} can be explained.`);
  const reasons = await PUZZLE_COMMANDS[game].loadReasons!();

  const options = readBoardOptions(game, values);
  const timeLimit = readTimeLimit(values["time-limit"]);
  const readings = values.lines ? [] : await loadBoards(options, file, values.board);
  const signal = onInterrupt();
  let gap = "";

  async function answer(reading: Reading): Promise<void> {
    await drained();
    if (signal.aborted) return;
    const solution = await solverFor({ timeLimit, signal })(reading.board);
    const steps = "moves" in solution ? reasons(reading, solution) : undefined;
    const status = solution.status === "optimal" ? undefined : solution.status;
    if (values.json) print(asJson(reading, { status, steps: steps?.json ?? [] }));
    else {
      const ending = solvingOf(reading.board.game).paragraphs(reading, solution);
      print(gap + explain(reading, [...(steps?.paragraphs ?? []), ...ending]));
    }
    gap = "\n";
  }

  function refuse(message: string): void {
    warn(message);
    if (values.json) print(JSON.stringify({ status: "error", message }));
    process.exitCode ??= 2;
  }

  for (const reading of readings) {
    tellNotes(reading);
    await answer(reading);
  }
  for await (const batch of values.lines ? readLines(file, signal) : []) {
    for (const { text, line } of batch) {
      const read = onlyOne(readWith(options, text));
      if (read.ok) await answer(read.value);
      else refuse(explainRefusal(options, { ...read.error, line }));
    }
  }
}
