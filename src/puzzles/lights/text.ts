import {
  alphabetOf,
  badSuffix,
  DIGITS,
  readText,
  type TextProblem,
  writeText,
} from "../../core/board-text.ts";
import type { Grid } from "../../core/grid.ts";
import { fail, ok, type Result } from "../../core/result.ts";
import { MASKS } from "./masks.ts";
import { fromMatrix, toMatrix } from "./matrix.ts";
import { isLamp, LIT, type LightsBoard, lampsOf } from "./rules.ts";
import { lightsBoard, type Variant, variantOf } from "./variant.ts";
import type { RuleProblem } from "./words/en/reading.ts";

export const MAX_STATES = 36;

export const MAX_MASK = 31;
export const MAX_SWITCHES = 500;
/** The longest list that a switch may have. */
export const MAX_WIRES = 1000;

/** No board has a suffix together with one of those that follow it here. */
const CLASHES = [
  ["switches", "press", "shapes", "wrap", "locked", "lit-only"],
  ["tiles", "press", "shapes", "wrap"],
  ["press", "shapes"],
  ["lit-only", "states"],
  ["on", "goal"],
];

/** A board's rules as its text gives them, without the `;`. */
export function suffixesOf(board: LightsBoard): string[] {
  const { wrap, states, press, goal, shapes, locked, litOnly, switches, twoWay, stops } =
    variantOf(board);
  const picture = (values: readonly number[]) =>
    values
      .map(
        (value, cell) =>
          (cell && cell % board.width === 0 ? "." : "") +
          (isLamp(board, cell) ? DIGITS[value] : "_"),
      )
      .join("")
      // A row of four dials can spell the word.
      .replace(/^same$/, "same.");
  const numbered = (links: readonly number[]) =>
    links.map((link) => (link < 0 ? link : link + 1)).join(".");
  return [
    wrap && "wrap",
    states && `states=${states}`,
    press && `press=${press}`,
    goal === LIT
      ? "on"
      : goal && `goal=${typeof goal === "object" ? picture(goal) : goal.toString(36)}`,
    shapes && `shapes=${toMatrix(shapes)}`,
    locked && `locked=${picture(locked)}`,
    litOnly && "lit-only",
    stops && "stops",
    twoWay && "two-way",
    switches && `switches=${switches.map(numbered)}`,
  ].filter(Boolean) as string[];
}

export function toText(board: LightsBoard): string {
  const alphabet = alphabetOf(board.states);
  return writeText(board, (state) => alphabet[state]!, suffixesOf(board));
}

export function fromText(text: string): Result<LightsBoard, TextProblem | RuleProblem> {
  const states = /;states=([^;]*)/.exec(text)?.[1] ?? "2";
  if (!/^[1-9]\d?$/.test(states) || +states < 2 || +states > MAX_STATES)
    return fail({ code: "bad-states" });
  const read = readText(text, alphabetOf(+states));
  if (!read.ok) {
    const digit = +states > 2 ? /[\da-z]/ : /\d/;
    const isState = read.error.code === "bad-cell" && digit.test(read.error.symbol);
    return isState ? fail({ ...read.error, states: +states }) : read;
  }
  const { grid, suffixes } = read.value;
  const variant = { states: +states };
  const bare = lightsBoard(grid, variant);
  for (const suffix of suffixes) {
    const rule = ruleOf(bare, suffix);
    if (!rule) return badSuffix(suffix);
    if ("code" in rule) return fail(rule);
    Object.assign(variant, rule);
  }
  // `;on;goal=0` contradicts itself, though the board has no trace of the second.
  const names = suffixes.filter((suffix) => !/^(states=2|goal=1)$/.test(suffix));
  if (grid.tiles) names.push("tiles");
  const clash = clashIn(names.map((suffix) => suffix.split("=")[0]!));
  const problem = clash ?? dialProblem(bare, variant);
  return problem ? fail(problem) : ok(lightsBoard(grid, variant));
}

/** What is wrong with `two-way` or `stops` on these lamps. */
export function dialProblem(board: LightsBoard, { switches, twoWay, stops }: Variant) {
  if (!switches && (stops || twoWay)) {
    return { code: "needs-switches", suffix: stops ? "stops" : "two-way" } as const;
  }
  if (!stops) return undefined;
  // The search holds a position as one exact number.
  const { states } = board;
  const lamps = Math.floor(53 / Math.log2(states));
  if (lampsOf(board).length <= lamps) return undefined;
  return { code: "too-many-positions", states, lamps } as const;
}

/** Two of these names of suffixes that contradict each other. */
export function clashIn(names: readonly string[]) {
  if (names.length < 2) return undefined;
  for (const [one, ...others] of CLASHES) {
    const other = names.includes(one!) && others.find((name) => names.includes(name));
    if (other) return { code: "clash", suffixes: [one!, other] } as const;
  }
  return undefined;
}

type Rule = Variant | RuleProblem | undefined;

function ruleOf(board: LightsBoard, suffix: string): Rule {
  const [name, value = ""] = suffix.split(/=(.*)/s);
  const area = board.cells.length;
  if (suffix === "wrap") return { wrap: true };
  if (suffix === "on") return { goal: LIT };
  if (suffix === "lit-only") return { litOnly: true };
  if (suffix === "two-way") return { twoWay: true };
  if (suffix === "stops") return { stops: true };
  if (suffix === name) return undefined;
  if (name === "states") return {};
  if (name === "press") return pressProblem(value) ?? { press: value };
  if (name === "goal" || name === "locked") return readPicture(board, name, value);
  if (name === "switches") return readSwitches(board, value);
  const isMatrix = /^shapes=[\da-f]+$/.test(suffix) && value.length === Math.ceil(area ** 2 / 4);
  return isMatrix ? { shapes: fromMatrix(value, area) } : undefined;
}

function readRows(value: string, alphabet: string): Grid | undefined {
  const read = readText(value.replaceAll("/", "?").replaceAll(".", "/"), alphabet);
  return read.ok ? read.value.grid : undefined;
}

export function pressProblem(press: string): RuleProblem | undefined {
  if (Object.hasOwn(MASKS, press)) return undefined;
  const mask = /1/.test(press) && /^[01.]+[01]$|^1$/.test(press) && readRows(press, "01");
  if (!mask || Math.max(mask.width, mask.height) > MAX_MASK)
    return { code: "bad-press", side: MAX_MASK };
  return mask.width & mask.height & 1 ? undefined : { code: "even-mask", size: mask };
}

function readPicture(board: LightsBoard, suffix: "goal" | "locked", value: string): Rule {
  const isGoal = suffix === "goal";
  const states = isGoal ? board.states : 2;
  if (isGoal && value === "same") return { goal: value };
  const digits = value.match(states > 2 ? /[\da-z]/g : /\d/g);
  const symbol = digits?.find((digit) => DIGITS.indexOf(digit) >= states);
  if (isGoal && symbol) return { code: "bad-goal", symbol, states };
  if (isGoal && digits && value.length === 1) return { goal: DIGITS.indexOf(value) };
  const picture = readRows(value, alphabetOf(states));
  // Whatever stands on a hole counts for nothing.
  const cells = picture?.cells.map((state, cell) => (isLamp(board, cell) ? state : 0));
  const fits = picture?.width === board.width && picture.height === board.height;
  return fits && !cells!.includes(states)
    ? { [suffix]: cells }
    : { code: "bad-picture", suffix, size: board };
}

function readSwitches(board: LightsBoard, value: string): Rule {
  const lists = value.split(",").map((list) => list.split("."));
  if (lists.length > MAX_SWITCHES || lists.some((list) => list.length > MAX_WIRES)) {
    return { code: "too-many-switches", switches: MAX_SWITCHES, lamps: MAX_WIRES };
  }
  for (const [index, list] of lists.entries()) {
    const lamp = list.find(
      (number) => !/^-?\d+$/.test(number) || !isLamp(board, Math.abs(+number) - 1),
    );
    if (lamp !== undefined)
      return { code: "bad-switch", number: index + 1, lamp: lamp.slice(0, 20) };
  }
  return {
    switches: lists.map((list) => list.map((number) => (+number < 0 ? +number : +number - 1))),
  };
}
