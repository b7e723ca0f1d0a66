import type { Size } from "../../../../core/grid.ts";
import { sized, type Words } from "../../../../reading/words.ts";

/** A suffix whose value cannot be, or two that contradict each other. */
export type RuleProblem = Readonly<
  | { code: "bad-states" }
  /** With `states`, the symbol is a digit past the top state. */
  | { code: "bad-cell"; symbol: string; states?: number }
  | { code: "bad-press"; side: number }
  | { code: "even-mask"; size: Size }
  | { code: "bad-goal"; symbol: string; states: number }
  | { code: "bad-picture"; suffix: "goal" | "locked"; size: Size }
  | { code: "bad-switch"; number: number; lamp: string }
  | { code: "too-many-switches"; switches: number; lamps: number }
  | { code: "needs-switches"; suffix: "stops" | "two-way" }
  | { code: "too-many-positions"; states: number; lamps: number }
  | { code: "clash"; suffixes: readonly [string, string] }
>;

export type LightsMessage =
  | RuleProblem
  | { code: "unclear-pair"; symbols: readonly [string, string] }
  | { code: "unclear-symbol"; symbol: string }
  | { code: "lit-absent"; lit: string; symbols: readonly [string, string] }
  /** `states` is the least number of states that would read it, if the symbols are digits. */
  | { code: "extra-symbols"; symbols: string[]; rarest: string; place: Place; states?: number }
  | { code: "read-as-lit"; symbol: string }
  | { code: "empty-is-off" };

type Place = readonly [row: number, column: number];

const statesUpTo = (states: number) =>
  `It has ${states} states, 0 to ${(states - 1).toString(36)}. ";states=" sets how many, up to 36.`;
const USE_DIGITS = "Say which symbol is lit, or write 1 for lit and 0 for off.";

export const WORDS: Words<LightsMessage> = {
  "bad-cell": ({ symbol, states }) =>
    `"${symbol}" cannot be a cell of this board.${states ? ` ${statesUpTo(states)}` : ""}`,
  "bad-states": () => '";states=" takes a number from 2 to 36.',
  "bad-press": ({ side }) =>
    '";press=" takes x, square, knight, line, around, or a mask such as 010.011.100: ' +
    `equal rows of 0 and 1, with some 1, up to ${side}x${side}.`,
  "even-mask": ({ size }) =>
    `The mask of ";press=" is ${sized(size)}. Both sides must be odd, so that it has a center.`,
  "bad-goal": ({ symbol, states }) =>
    `";goal=" asks for state ${symbol}, which this board lacks. ${statesUpTo(states)}`,
  "bad-picture": ({ suffix, size }) =>
    `";${suffix}=" takes ${suffix === "goal" ? "a state, same, or a state" : "0 or 1"} ` +
    `for each cell of the ${sized(size)} board, with . between rows.`,
  "bad-switch": ({ number, lamp }) =>
    lamp
      ? `Switch ${number} names lamp "${lamp}", which is not on the board. Count from 1, row by row${lamp.includes("-") ? ", with one minus before a lamp that steps backward" : ""}.`
      : `Switch ${number} names no lamp, or has a gap in its list.`,
  "too-many-switches": ({ switches, lamps }) =>
    `The limit is ${switches} switches, each with a list of up to ${lamps} lamps.`,
  "needs-switches": ({ suffix }) => `";${suffix}" needs ";switches=".`,
  "too-many-positions": ({ states, lamps }) =>
    `With ";stops" and ${states} states, the limit is ${lamps} lamps: more have too many positions to search.`,
  clash: ({ suffixes: [one, other] }) => `";${one}" and ";${other}" contradict each other.`,
  "unclear-pair": ({ symbols: [one, other] }) =>
    `Either ${one} or ${other} could mean lit. ${USE_DIGITS}`,
  "unclear-symbol": ({ symbol }) => `${symbol} could mean lit or off. ${USE_DIGITS}`,
  "lit-absent": ({ lit, symbols: [one, other] }) =>
    `${lit} was named as lit, but this board has ${one} and ${other}.`,
  "extra-symbols": ({ symbols, rarest, place: [row, column], states }) =>
    `Lights Out has two symbols, but this board has more: ${symbols.join(" ")}. ` +
    `The rarest, ${rarest}, is at row ${row}, column ${column}.` +
    (states ? ` If its lamps have ${states} states, say so.` : ""),
  "read-as-lit": ({ symbol }) => `Read ${symbol} as lit.`,
  "empty-is-off": () => "Read empty cells as off.",
};
