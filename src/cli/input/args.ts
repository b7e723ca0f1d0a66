import { type ParseArgsConfig, parseArgs } from "node:util";
import type { GameId } from "../../puzzles/board.ts";
import { GAME_IDS } from "../../puzzles/puzzles.ts";

/** Bad input or usage: its message is shown, and the exit code is 2. */
export class Refusal extends RangeError {}

export const FLAG = { type: "boolean" } as const;
export const TEXT = { type: "string" } as const;

export function readArgs<Options extends NonNullable<ParseArgsConfig["options"]>>(
  args: string[],
  options: Options,
  maxPositionals: number,
) {
  try {
    const parsed = parseArgs({ args, options, allowPositionals: true });
    const extra = parsed.positionals[maxPositionals];
    if (extra !== undefined) throw new Error(`Unexpected argument '${extra}'`);
    return parsed;
  } catch (error) {
    const [cause = ""] = (error as Error).message.split(/\.\s|\.$/);
    const flag = /'(--[\w-]+)' argument is ambiguous/.exec(cause)?.[1];
    if (flag)
      throw new Refusal(`${flag} needs a value. If that starts with -, write ${flag}=VALUE.`);
    throw new Refusal(`${cause}. See fewest --help.`);
  }
}

export function readGame(name: string | undefined, games = GAME_IDS): GameId {
  const game = games.find((id) => id === name);
  if (game) return game;
  const choices = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(games);
  throw new Refusal(`Name the game: ${choices}${name ? `, not "${name}"` : ""}.`);
}

export function readWhole(flag: string, text: string | undefined, least: number, most = Infinity) {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  const range = most === Infinity ? `${least} or more` : `from ${least} to ${most}`;
  throw new Refusal(`--${flag} takes a whole number, ${range}, not "${text}".`);
}

export function readTimeLimit(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (text.trim() && Number(text) >= 0) return Number(text);
  throw new Refusal(`--time-limit takes a number of seconds, not "${text}".`);
}
