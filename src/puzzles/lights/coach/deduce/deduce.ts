// Reasons that a player can check by eye. Each holds of every shortest solution that fits the marks.
import type { Line, Pencil } from "../../../../core/coach.ts";
import { hasPencil, type LightsBoard, lampsOf, movesOf } from "../../rules.ts";
import { type Count, count } from "./count.ts";
import { type Parity, parity } from "./parity.ts";
import { isDone, marked, type Sheet, sheetOf } from "./sheet.ts";
import { type Suppose, suppose } from "./suppose.ts";

export type Deduction = Parity | Count | Suppose;

/** No rule applies, so the presses are taken from the solver. */
interface Searched extends Pencil {
  readonly rule: "search";
  readonly lamps: readonly [];
}

export type Step = Deduction | Searched;

const MOST_LAMPS = 225;

export const isDeducible = (board: LightsBoard): boolean =>
  hasPencil(board) && Math.max(lampsOf(board).length, movesOf(board).length) <= MOST_LAMPS;

export const searched = (press: Line): Searched => ({ rule: "search", lamps: [], press, skip: [] });

/** The simplest open deduction each time, until the marks solve the board or `last` finds nothing. */
export function* deductions<S extends Step>(
  start: Sheet,
  last: (sheet: Sheet) => S | undefined,
): Generator<Parity | Count | S> {
  for (let sheet = start; !isDone(sheet); ) {
    const step = parity(sheet) ?? count(sheet) ?? last(sheet);
    if (!step) return;
    yield step;
    sheet = marked(sheet, step);
  }
}

/** Steps whose presses are `shortest`, which must be a shortest solution. */
export function explain(board: LightsBoard, shortest: Line): Step[] {
  if (!isDeducible(board)) return shortest.length > 0 ? [searched(shortest)] : [];
  const last = (sheet: Sheet) =>
    suppose(sheet) ?? searched([sheet.open.find((move) => shortest.includes(move))!]);
  return [...deductions(sheetOf(board, shortest.length), last)];
}

/** Easiest first. */
export const GRADES = ["one-lamp", "two-lamps", "three-lamps", "counting"] as const;
export type Grade = (typeof GRADES)[number];

export const gradeOf = (step: Parity | Count): Grade =>
  step.rule === "count" ? "counting" : GRADES[step.lamps.length - 1]!;

/** How `parity` and `count` alone solve a board, and the hardest step. Nothing, if they do not. */
export function reasonOut(board: LightsBoard, par: number) {
  const steps = [...deductions<never>(sheetOf(board, par), () => undefined)];
  const grade = GRADES.findLast((each) => steps.some((step) => gradeOf(step) === each));
  return steps.flatMap(({ press }) => press).length === par && grade ? { steps, grade } : undefined;
}
