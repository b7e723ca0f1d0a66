// The flags that give a board its rules. Each means what a suffix of board text does.

import { Refusal, readWhole } from "../../../cli/input/args.ts";
import type { Flags, PuzzleCommands } from "../../../cli/puzzle.ts";
import type { Size } from "../../../core/grid.ts";
import { fail, mapAll, ok, type Result } from "../../../core/result.ts";
import type { Layout } from "../../../core/tiling.ts";
import type { Message } from "../../../reading/problems.ts";
import { respell } from "../../../reading/text/lines.ts";
import { fold } from "../../../reading/text/symbols.ts";
import { describe } from "../../messages.ts";
import { type Reading, readBoards } from "../../readers.ts";
import type { LightsOptions } from "../engine.ts";
import { type LightsBoard, switched } from "../rules.ts";
import { fromText, MAX_STATES, pressProblem, suffixesOf, toText } from "../text.ts";
import { darkBoard, variantOf } from "../variant.ts";
import type { LightsMessage } from "../words/en/reading.ts";

export const RULE_FLAGS = {
  states: { value: "N", help: "2 to 36 states; a press adds 1" },
  press: { value: "RULE", help: "x, square, knight, line, around, or a mask (010.011.100)" },
  goal: { value: "GOAL", help: "a state, same, or a picture (010.111.010)" },
  "lit-only": { help: "only a lit lamp may be pressed" },
  wrap: { help: "opposite edges are neighbors" },
};
export const BOARD_FLAGS = {
  ...RULE_FLAGS,
  "all-on": { help: "the aim is every light on" },
  invert: { help: "swap lit and off in the input" },
  lit: { value: "SYMBOL", help: "which symbol of a typed board is lit" },
};

type Texts = Partial<Record<"states" | "press" | "goal" | "lit", string>>;
type Read = Result<Reading<LightsBoard>, Message>;

/** The problem, in the words of the flags. */
const refusal = (problem: Message | LightsMessage) =>
  new Refusal(describe(problem).replace(/";([a-z-]+)=?"/g, "--$1"));

/** It refuses what is wrong on any board. */
function suffixesFor(flags: Flags): string[] {
  const { press, goal } = flags as Texts;
  const states = readWhole("states", flags.states as string | undefined, 2, MAX_STATES) ?? 2;
  const problem = press !== undefined && pressProblem(press);
  if (problem) throw refusal(problem);
  if (goal !== undefined && !(states > 10 ? /^[\da-z_.]+$/ : /^(same|[\d_.]+)$/).test(goal)) {
    throw new Refusal(
      `--goal takes a state, same, or a picture such as 010.111.010, not "${goal}".`,
    );
  }
  if (states > 2 && flags["lit-only"])
    throw refusal({ code: "clash", suffixes: ["lit-only", "states"] });
  return [
    flags.wrap && "wrap",
    states > 2 && `states=${states}`,
    press && `press=${press}`,
    flags["all-on"] && "on",
    goal && `goal=${goal}`,
    flags["lit-only"] && "lit-only",
  ].filter(Boolean) as string[];
}

function withSuffixes(board: LightsBoard, suffixes: readonly string[]) {
  const own = suffixesOf(board);
  const added = suffixes.filter((suffix) => !own.includes(suffix));
  return added.length > 0 ? fromText([toText(board), ...added].join(";")) : ok(board);
}

function inverted({ board, symbols, notes, ...rest }: Reading<LightsBoard>): Read {
  if (board.states > 2) return fail({ code: "bad-suffix", suffix: "invert" });
  const [off, lit, ...others] = symbols as [string, string, ...string[]];
  return ok({
    ...rest,
    board: switched(board),
    symbols: [lit, off, ...others],
    notes: notes.map((note) => (note.code === "read-as-lit" ? { ...note, symbol: off } : note)),
  });
}

export const reader: PuzzleCommands<LightsBoard>["reader"] = (flags, tiles) => {
  const suffixes = suffixesFor(flags);
  const { lit, states } = flags as Texts;
  if (flags.invert && Number(states) > 2)
    throw new Refusal("--invert needs a board of two states.");
  const options = { lit, tiles, ...(states && { states: Number(states) }) };
  return (input) => {
    const read = readBoards("lights", input, options);
    if (!read.ok) return read;
    return mapAll(read.value, (reading): Read => {
      // Exact text says for itself what is lit, and more states have no such symbol.
      if (lit && (reading.board.states > 2 || fold(reading.symbols[1]!) !== fold(respell(lit))))
        return fail({ code: "bad-suffix", suffix: `lit=${lit}` });
      const board = withSuffixes(reading.board, suffixes);
      if (!board.ok) return board;
      const ruled = { ...reading, board: board.value };
      return flags.invert ? inverted(ruled) : ok(ruled);
    });
  };
};

/** A goal picture gives the size, unless that is given. */
export function dealOptions(flags: Flags, layout: Partial<Layout>): LightsOptions & Partial<Size> {
  const suffixes = suffixesFor(flags);
  const { goal = "" } = flags as Texts;
  const rows = goal.length > 1 && goal !== "same" ? goal.split(".") : undefined;
  const { width = rows?.[0]?.length, height = rows?.length, tiles } = layout;
  // Only a picture needs the true size. Any tiling fits a row of three.
  const dark = darkBoard({ width: width || 3, height: height ?? 1, tiles });
  const board = withSuffixes(dark, suffixes);
  if (!board.ok) throw refusal(board.error);
  return { ...(rows && { width: width!, height: height! }), ...variantOf(board.value) };
}

export function flagFor(refusal: Message): string {
  const problem = refusal as LightsMessage;
  const lit = (symbol: string) => `--lit${/^\w+$/.test(symbol) ? ` ${symbol}` : `='${symbol}'`}`;
  if (problem.code === "unclear-pair") return ` Add ${problem.symbols.map(lit).join(" or ")}.`;
  if (problem.code === "unclear-symbol")
    return ` Add ${lit(problem.symbol)}, or --lit 1 if it is off.`;
  return problem.code === "extra-symbols" && problem.states
    ? ` Add --states ${problem.states}.`
    : "";
}
