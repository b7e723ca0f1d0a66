import { LIT, type LightsBoard, lights } from "../rules.ts";
import { type ChaseRow, chaseRow } from "./chase.ts";

export type TutorStep =
  /** `press` is the square under the lit square `under`. */
  | { readonly step: "chase"; readonly press: number; readonly under: number }
  /** `press` is the first square of `top` that is still to be pressed. */
  | ({ readonly step: "top"; readonly press: number } & ChaseRow)
  | { readonly step: "done" };

/** A board, and the part of a top row that is still to be pressed on it. */
interface Progress {
  readonly board: LightsBoard;
  readonly move?: number;
  readonly row?: ChaseRow;
  readonly pending: readonly number[];
}

function firstToChase({ width, cells }: LightsBoard): number {
  return cells.slice(0, -width).indexOf(LIT);
}

/** Reads the bottom row, once there is nothing else to do. */
function planned(progress: Progress): Progress {
  const { board, pending } = progress;
  if (pending.length > 0 || firstToChase(board) >= 0 || lights.isSolved(board)) return progress;
  const row = chaseRow(board);
  return { ...progress, row, pending: row.top };
}

/**
 * The next step of the chase on a plain, solvable board. The board alone cannot show that a top row
 * is half pressed, so this follows the run. A press outside the plan drops it, until it is cancelled.
 */
export function tutor(start: LightsBoard, moves: readonly number[]): TutorStep {
  const trail = [planned({ board: start, pending: [] })];
  for (const move of moves) {
    const last = trail.at(-1)!;
    if (move === last.move) {
      trail.pop();
      continue;
    }
    const pending = last.pending.includes(move) ? last.pending.filter((cell) => cell !== move) : [];
    trail.push(planned({ ...last, board: lights.play(last.board, move), move, pending }));
  }
  const { board, row, pending } = trail.at(-1)!;
  if (lights.isSolved(board)) return { step: "done" };
  if (row && pending.length > 0) return { step: "top", ...row, press: pending[0]! };
  const under = firstToChase(board);
  return { step: "chase", press: under + board.width, under };
}
