import { daily } from "../../library/daily.ts";
import { FLAG, readArgs, readGame, TEXT } from "../input/args.ts";
import { showDeal } from "../output/explain.ts";
import { print } from "../output/print.ts";

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = readArgs(args, { date: TEXT, json: FLAG }, 1);
  print(showDeal(await daily(readGame(positionals[0]), values.date), values.json));
}
