import fc from "fast-check";
import type { Size } from "../src/core/grid.ts";
import { seeded } from "../src/core/random.ts";
import { type LightsBoard, lights, press } from "../src/puzzles/lights/rules.ts";
import { darkBoard, lightsBoard } from "../src/puzzles/lights/variant.ts";

export const square = (side: number): Size => ({ width: side, height: side });

/** A plain board from board text. */
export function lightsOf(text: string): LightsBoard {
  const rows = text.split("/");
  const cells = [...rows.join("")].map(Number);
  return lightsBoard({ width: rows[0]!.length, height: rows.length, cells });
}

export function litAt(size: Size, lit: readonly number[]): LightsBoard {
  const dark = darkBoard(size);
  return { ...dark, cells: dark.cells.map((_, cell) => Number(lit.includes(cell))) };
}

/** Presses about one square in `oneIn`. */
export function scrambled(board: LightsBoard, seed: string, oneIn = 2): LightsBoard {
  const random = seeded(seed);
  return press(
    board,
    lights.legalMoves(board).filter(() => random(oneIn) === 0),
  );
}

/** Boards of up to 12 cells, solvable or not, in every mix of variants. */
export const smallLights: fc.Arbitrary<LightsBoard> = fc
  .tuple(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 3 }), fc.boolean())
  .chain(([long, short, isWide]) => {
    const [width, height] = isWide ? [long, short] : [short, long];
    const each = <T>(item: fc.Arbitrary<T>) =>
      fc.array(item, { minLength: width * height, maxLength: width * height });
    const shape = fc.uniqueArray(fc.nat(width * height - 1), { maxLength: 5 });
    return fc
      .record({
        cells: fc.oneof(each(fc.nat(1)), each(fc.constantFrom(0, 1, 0, 1, 2))),
        wrap: fc.boolean(),
        goal: fc.nat(1),
        shapes: fc.option(each(shape), { nil: undefined, freq: 2 }),
      })
      .map(({ cells, shapes, ...variant }) =>
        lightsBoard({ width, height, cells }, shapes ? { ...variant, shapes } : variant),
      );
  });
