// Seeded boards with any mix of the Lights Out family's rules, as board text.
import fc from "fast-check";
import { range } from "../src/core/grid.ts";
import { type Random, seeded } from "../src/core/random.ts";
import type { LightsBoard } from "../src/puzzles/lights/rules.ts";
import { fromText } from "../src/puzzles/lights/text.ts";
import { referee } from "./oracles/lights-family.ts";

export function familyOf(text: string): LightsBoard {
  const read = fromText(text);
  if (!read.ok) throw new Error(`${text}: ${JSON.stringify(read.error)}`);
  return read.value;
}

const PRESSES = ["x", "square", "knight", "line", "around", "010.011.100", "111", "1.0.0.1.1"];

function rulesOf(
  random: Random,
  states: number,
  picture: (most: number) => string,
  lamps: number[],
  isSquares: boolean,
) {
  const pick = <T>(items: readonly T[]) => items[random(items.length)]!;
  const list = () => range(1 + random(4)).map(() => pick(lamps) + 1);
  const goal = pick([
    "",
    "",
    "on",
    "goal=same",
    `goal=${random(states)}`,
    `goal=${picture(states)}`,
  ]);
  if (random(3) === 0) {
    return [
      goal,
      `switches=${range(1 + random(2 * lamps.length + 2)).map(() => list().join("."))}`,
    ];
  }
  return [
    goal,
    isSquares && random(3) === 0 && "wrap",
    isSquares && random(3) > 0 && `press=${pick(PRESSES)}`,
    random(4) === 0 && `locked=${picture(2)}`,
    states === 2 && random(2) === 0 && "lit-only",
  ];
}

/** A board with up to `positions` positions. Half are made by presses, so that many can be won. */
function familyText(random: Random, states: number, positions: number, tiles: string): string {
  const most = Math.floor(Math.log(positions) / Math.log(states));
  const height = tiles === "ring" ? 1 : 1 + random(Math.min(4, most));
  const width = Math.max(tiles === "ring" ? 3 : 1, Math.floor(most / height) - random(2));
  const hasHoles = random(4) === 0;
  const lamps = range(width * height).filter((cell) => !hasHoles || cell === 0 || random(4) > 0);
  const write = (valueAt: (cell: number) => unknown, gap: string) =>
    range(height)
      .map((row) => range(width).map((column) => row * width + column))
      .map((row) => row.map((cell) => (lamps.includes(cell) ? valueAt(cell) : "_")).join(""))
      .join(gap);
  const picture = (bound: number) => write(() => random(bound), ".");
  const isSquares = tiles === "squares";
  const layout = isSquares ? [] : [`tiles=${tiles}`, random(2) === 0 && "sideways"];
  const rules = [
    ...layout,
    `states=${states}`,
    ...rulesOf(random, states, picture, lamps, isSquares),
  ].filter(Boolean);
  const textOf = (valueAt: (cell: number) => unknown) =>
    `${write(valueAt, "/")}/;${rules.join(";")}`;
  if (random(2) === 0) return textOf(() => random(states));

  const { legal, after, goals } = referee(textOf(() => 1));
  const moves = legal(range(width * height).map(() => 1));
  const presses = moves.flatMap((move) => Array(random(states)).fill(move));
  const scrambled = presses.reduce(after, goals[0]!);
  return textOf((cell) => scrambled[cell]);
}

export const familyTexts = (
  states: readonly number[],
  positions: number,
  tiles = "squares",
): fc.Arbitrary<string> =>
  fc
    .tuple(fc.constantFrom(...states), fc.noBias(fc.nat()))
    .map(([count, seed]) => familyText(seeded(`${seed}`), count, positions, tiles));

export const ALL_STATES = [2, 2, 2, 3, 4, 5, 6, 7, 8, 9];
