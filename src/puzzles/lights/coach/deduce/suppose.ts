import type { Pencil } from "../../../../core/coach.ts";
import { type Count, count, lampsApart } from "./count.ts";
import { type Parity, parity } from "./parity.ts";
import { marked, type Sheet } from "./sheet.ts";

/** How a supposition fails. */
interface Failure {
  /** `stuck`: no move is left for the one wrong lamp. `past-par`: the lamps need too many presses. */
  readonly end: "stuck" | "past-par";
  readonly lamps: readonly number[];
}

/** Marking the move the other way leads, by the steps of `chain`, to a failure. */
export interface Suppose extends Pencil, Failure {
  readonly rule: "suppose";
  readonly chain: readonly (Parity | Count)[];
}

/** With more unmarked moves than this, nothing is supposed. */
const MOST_OPEN = 64;

function failureOf(sheet: Sheet): Failure | undefined {
  const stuck = sheet.lamps.find(({ isWrong, moves }) => isWrong && moves.length === 0);
  if (stuck) return { end: "stuck", lamps: [stuck.cell] };
  const [group] = lampsApart(sheet, sheet.left + 1);
  return group && { end: "past-par", lamps: group.map(({ cell }) => cell).sort((a, b) => a - b) };
}

/** The supposition that fails soonest, by a chain that `isAllowed`. All are followed side by side. */
export function suppose(
  sheet: Sheet,
  isAllowed = (_chain: Suppose["chain"]) => true,
): Suppose | undefined {
  if (sheet.open.length > MOST_OPEN) return undefined;
  const trial = (press: number[], skip: number[]) => ({
    truth: { press, skip },
    after: marked(sheet, { press: skip, skip: press }),
    chain: [] as Suppose["chain"],
  });
  let trials = [
    ...sheet.open.map((move) => trial([move], [])),
    ...sheet.open.map((move) => trial([], [move])),
  ];
  while (trials.length > 0) {
    for (const { truth, after, chain } of trials) {
      const failure = failureOf(after);
      if (failure) return { rule: "suppose", ...failure, ...truth, chain };
    }
    trials = trials.flatMap(({ truth, after, chain }) => {
      const step = parity(after) ?? count(after);
      return step && isAllowed([...chain, step])
        ? { truth, after: marked(after, step), chain: [...chain, step] }
        : [];
    });
  }
  return undefined;
}
