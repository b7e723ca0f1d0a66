import { MAX_SIDE } from "../../core/grid.ts";
import { canTile, type Tiling } from "../../core/tiling.ts";
import { generate } from "../../library/generate.ts";
import { pace } from "../../library/host.ts";
import { describe } from "../../puzzles/messages.ts";
import {
  FLAG,
  Refusal,
  readArgs,
  readGame,
  readTimeLimit,
  readWhole,
  TEXT,
} from "../input/args.ts";
import { showDeal } from "../output/explain.ts";
import { drained, print, withStatus } from "../output/print.ts";
import { readTiling } from "../output/tiling.ts";
import { flagsOf, ownFlags, PUZZLE_COMMANDS } from "../puzzles.ts";

const OPTIONS = {
  ...flagsOf("dealFlags"),
  size: TEXT,
  tiles: TEXT,
  par: TEXT,
  seed: TEXT,
  count: TEXT,
  "time-limit": TEXT,
  json: FLAG,
};

function readSize(text: string | undefined, tiles: Tiling | undefined) {
  if (text === undefined) return {};
  const [, width = 0, height = tiles === "ring" ? 1 : width] =
    /^(\d+)(?:[x×](\d+))?$/i.exec(text) ?? [];
  const size = { width: Number(width), height: Number(height) };
  if (Object.values(size).some((side) => side < 1 || side > MAX_SIDE))
    throw new Refusal(`--size takes WxH, from 1x1 to ${MAX_SIDE}x${MAX_SIDE}, not "${text}".`);
  if (!canTile({ ...size, tiles })) throw new Refusal(describe({ code: "bad-ring" }));
  return size;
}

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = readArgs(args, OPTIONS, 1);
  const game = readGame(positionals[0]);
  const count = readWhole("count", values.count, 1) ?? 1;
  const { seed = `${Math.random()}`, json } = values;
  const tiles = readTiling(values.tiles);
  const layout = { ...readSize(values.size, tiles), tiles };
  const options = {
    ...layout,
    ...PUZZLE_COMMANDS[game].dealOptions(ownFlags(game, "dealFlags", values), layout),
    par: readWhole("par", values.par, 1),
    timeLimit: readTimeLimit(values["time-limit"]),
  };
  for (let number = 1; number <= count; number++) {
    // The first board is the one that the library deals for this seed.
    const deal = generate(game, { ...options, seed: number > 1 ? `${seed}\n${number}` : seed });
    const dealt = await withStatus(() => `Dealing board ${number} of ${count}`, deal);
    print((number > 1 && !json ? "\n" : "") + showDeal(dealt, json));
    await (drained() ?? pace());
  }
}
