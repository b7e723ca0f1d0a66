import { PUZZLES } from "../../puzzles/puzzles.ts";
import { FLAG, readArgs, readGame } from "../input/args.ts";
import { print } from "../output/print.ts";

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = readArgs(args, { json: FLAG }, 1);
  const campaign = await PUZZLES[readGame(positionals[0])].loadLevels?.();
  let level = 0;
  for (const { name: chapter, levels } of campaign ?? []) {
    if (!values.json) print(level ? `\n${chapter}` : chapter);
    for (const [board, par] of levels) {
      level++;
      const line = `${`${level}`.padStart(5)}  par ${`${par}`.padEnd(2)}  ${board}`;
      print(values.json ? JSON.stringify({ level, chapter, board, par }) : line);
    }
  }
}
