// Uneven light. Tiles that are nearly alike are taken to be alike, and what is left of their
// difference is fitted with a smooth surface for each channel.
import { range, type Size } from "../../core/grid.ts";
import { type Color, distance, mean } from "../pixels.ts";

/** What each channel needs, at a row and column from 0, to have the light of the board's middle. */
export type Gain = (row: number, column: number) => Color;

/** Each round trusts the last: it compares cells that are farther apart, and allows them less. */
const ROUNDS = [
  { reach: 1, slack: 0.16 },
  { reach: 2, slack: 0.1 },
  { reach: 4, slack: 0.06 },
  { reach: 6, slack: 0.03 },
];
interface Sample {
  readonly terms: readonly number[];
  readonly levels: readonly number[];
  readonly strengths: readonly number[];
}

const MOST_CELLS = 100;
/** Keeps the noise in dark colors from counting as light. */
const FLOOR = 12;
const TERMS = 5;

export const lit = (color: Color, gain: Color): Color => [
  Math.min(255, color[0] * gain[0]),
  Math.min(255, color[1] * gain[1]),
  Math.min(255, color[2] * gain[2]),
];

/** A color with most of its lightness taken out, for paper that is unevenly lit. */
export function flattened(color: Color): Color {
  const less = (mean(color) - 128) * 0.6;
  return [color[0] - less, color[1] - less, color[2] - less];
}

/** What stays of a color in more light or less. */
export function tintOf(color: Color): Color {
  const gain = 1 / (mean(color) + FLOOR);
  return lit(color, [gain, gain, gain]);
}

/** A gap has no color. */
export function evenLight({ width, height }: Size, colors: readonly (Color | undefined)[]): Gain {
  const termsAt = (row: number, column: number) => {
    const within = (at: number) => Math.max(-1.5, Math.min(1.5, at));
    const [x, y] = [within((2 * column + 1) / width - 1), within((2 * row + 1) / height - 1)];
    return [x, y, x * x, x * y, y * y];
  };
  const cells = colors.map(
    (color, cell) =>
      color && {
        terms: termsAt(Math.floor(cell / width), cell % width),
        levels: color.map((channel) => Math.log(channel + FLOOR)),
        strengths: color.map((channel) => Math.min(1, (channel + FLOOR) / 100) ** 2),
        tint: tintOf(color),
      },
  );
  let surfaces = range(3).map(() => range(TERMS).map(() => 0));
  for (const { reach, slack } of ROUNDS) {
    // The normal equations of least-squares fits, with a slight pull toward even light.
    const fits = range(3).map(() =>
      range(TERMS).map((term) => range(TERMS + 1).map((at): number => (at === term ? 0.05 : 0))),
    );
    const compare = (one: Sample, other: Sample) => {
      const terms = one.terms.map((term, at) => term - other.terms[at]!);
      const steps = one.levels.map((level, channel) => level - other.levels[channel]!);
      const misses = steps.map((step, channel) => (step - dot(terms, surfaces[channel]!)) ** 2);
      const miss = dot(misses, one.strengths) / (3 * mean(one.strengths)) / slack ** 2;
      if (miss >= 1) return;
      for (const [channel, fit] of fits.entries()) {
        const weight = (1 - miss) ** 2 * one.strengths[channel]!;
        terms[TERMS] = steps[channel]!;
        for (let term = 0; term < TERMS; term++) {
          for (let at = 0; at <= TERMS; at++) fit[term]![at]! += weight * terms[term]! * terms[at]!;
        }
      }
    };
    for (let cell = 0; cell < cells.length; cell += Math.ceil(cells.length / MOST_CELLS)) {
      const one = cells[cell];
      for (let down = 0; one && down <= reach; down++) {
        for (let right = down ? -reach : 1; right <= reach; right++) {
          const column = (cell % width) + right;
          const other = column >= 0 && column < width && cells[cell + down * width + right];
          if (other && distance(one.tint, other.tint) < 0.15) compare(one, other);
        }
      }
    }
    surfaces = fits.map(solve);
  }
  const gainAt: Gain = (row, column) => {
    const terms = termsAt(row, column);
    const gain = (channel: number) => Math.exp(-dot(terms, surfaces[channel]!));
    return [gain(0), gain(1), gain(2)];
  };
  const evened = colors.map(
    (color, cell) => color && lit(color, gainAt(Math.floor(cell / width), cell % width)),
  );
  return scatter(evened) < scatter(colors) * 0.95 ? gainAt : () => [1, 1, 1];
}

/** How far colors are from those that are most like them. */
function scatter(cells: readonly (Color | undefined)[]): number {
  const colors = cells.filter((color) => color !== undefined);
  const some = colors.filter((_, cell) => cell % Math.ceil(colors.length / MOST_CELLS) === 0);
  const rank = Math.ceil(some.length / 14);
  return mean(
    some.map((one) =>
      Math.min(20, Float32Array.from(some, (other) => distance(one, other)).sort()[rank] ?? 0),
    ),
  );
}

const dot = (one: readonly number[], other: readonly number[]) =>
  one.reduce((sum, value, at) => sum + value * other[at]!, 0);

/** Gauss-Jordan elimination. Normal equations need no exchange of rows. */
function solve(equations: number[][]): number[] {
  for (const [at, pivot] of equations.entries()) {
    for (const equation of equations.filter((other) => other !== pivot)) {
      const factor = equation[at]! / pivot[at]!;
      for (const [term, value] of pivot.entries()) equation[term]! -= factor * value;
    }
  }
  return equations.map((equation, at) => equation.at(-1)! / equation[at]!);
}
