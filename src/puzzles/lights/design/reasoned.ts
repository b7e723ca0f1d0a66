// The chapters that can be reasoned out with no guess, one for each grade of deduction.
import type { Maker, Plan } from "../../../../scripts/levels/choose.ts";
import { type Symmetry, twinsOf } from "../../../../scripts/levels/symmetry.ts";
import { digits } from "../../../core/grid.ts";
import { chase } from "../coach/chase.ts";
import { type Grade, gradeOf, reasonOut } from "../coach/deduce/deduce.ts";
import { scramble } from "../deal.ts";
import { withLocks } from "../deal-reasoned.ts";
import { type LightsBoard, lights, MISSING, press } from "../rules.ts";
import { lightsBoard } from "../variant.ts";
import { FIELDS } from "./shapes.ts";

const SYMMETRIES: readonly Symmetry[] = ["mirror", "mirrors", "halfTurn", "pinwheel"];

function makerOf(field: string): Maker<LightsBoard> {
  const solved = lightsBoard(digits(field.replaceAll("#", "0").replaceAll(".", `${MISSING}`)));
  const keepsShape = (symmetry: Symmetry) =>
    (symmetry !== "pinwheel" || solved.width === solved.height) &&
    solved.cells.every((state, cell) =>
      twinsOf(solved, symmetry, cell).every((twin) => solved.cells[twin] === state),
    );
  const fitting = SYMMETRIES.filter(keepsShape);
  return (random, par) => {
    const symmetry = fitting[random(fitting.length)]!;
    const locked = withLocks(solved, (cell) => twinsOf(solved, symmetry, cell), random);
    return scramble(locked, par - random(2), random);
  };
}

/** The work of each step: a look at one lamp is 1. */
const EFFORT: Record<Grade, number> = {
  "one-lamp": 1,
  "two-lamps": 4,
  "three-lamps": 9,
  counting: 16,
};

const effortOf = (board: LightsBoard, par: number): number =>
  reasonOut(board, par)!.steps.reduce((total, step) => total + EFFORT[gradeOf(step)], 0);

const yieldsToChase = (board: LightsBoard) => lights.isSolved(press(board, chase(board)));

const CHAPTERS: readonly [name: string, Grade, effort: [number, number], mostPar: number][] = [
  ["One lamp", "one-lamp", [5, 34], 12],
  ["Two lamps", "two-lamps", [12, 54], 13],
  ["Three lamps", "three-lamps", [18, 80], 14],
  ["Counting", "counting", [22, 105], 13],
];

export const REASONED: Plan<LightsBoard>[] = CHAPTERS.map(
  ([name, grade, difficulty, mostPar], chapter) => ({
    name,
    lesson: grade,
    isFeatured: true,
    makers: FIELDS[chapter]!.map(makerOf),
    aim: { mostPar: [3, mostPar], difficulty },
    admits: (board, par) =>
      par > 1 &&
      reasonOut(board, par)?.grade === grade &&
      (grade === "one-lamp" || !yieldsToChase(board)),
    measure: effortOf,
  }),
);
