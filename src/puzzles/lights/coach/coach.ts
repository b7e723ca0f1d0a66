import type { Coaching, Line } from "../../../core/coach.ts";
import { ORDERED_LINES } from "../../../core/coach.ts";
import { place } from "../../../core/grid.ts";
import { netMoves, undoing } from "../net.ts";
import {
  isTwoWay,
  kindOf,
  type LightsBoard,
  lights,
  movesOf,
  opposite,
  switchesOf,
} from "../rules.ts";
import { shortestSets } from "../solve/linear/listing.ts";
import { sheetOf } from "./deduce/sheet.ts";

/** The first of these that is true of a press. */
export type LightsWhy =
  | { readonly kind: "wins" }
  /** Lit-only or stops: it starts a solution of `presses` presses, which makes it `times` times. */
  | { readonly kind: "in-order"; readonly presses: number; readonly times: number }
  /** Two states: it cancels an earlier press of the same square or switch. */
  | { readonly kind: "cancels" }
  /** The cell `lamp` is wrong, and no other move changes it. */
  | { readonly kind: "only-way"; readonly lamp: number }
  /** With switches or more states: a solution of `presses` presses makes it `times` times. */
  | { readonly kind: "counted"; readonly presses: number; readonly times: number }
  /** It is one of a shortest set of `squares` squares that solves the board from here. */
  | { readonly kind: "needed"; readonly squares: number }
  /** It is one of `squares` squares that solve the board, though fewer might. */
  | { readonly kind: "in-solution"; readonly squares: number };

type LightsCoaching = Coaching<LightsBoard, LightsWhy>;

const NUDGED = 3;

/** The move's row; or, where that says too little or too much, its place among three neighbors. */
function nudgeFor(board: LightsBoard, move: number): number[] {
  const legal = lights.legalMoves(board);
  const row = legal.filter((cell) => place(board, cell)[0] === place(board, move)[0]);
  if (!switchesOf(board) && board.height > 1 && row.length > 1) return row;
  const index = legal.indexOf(move);
  const first = Math.max(0, Math.min(index - (index % NUDGED), legal.length - NUDGED));
  return legal.slice(first, first + NUDGED);
}

/** A move that alone can change some wrong lamp. That a lamp's own press does so is not worth saying. */
function onlyWay(board: LightsBoard): [move: number, why: LightsWhy] | undefined {
  if (board.goal === "same") return undefined;
  const lamp = sheetOf(board, 0).lamps.find(
    ({ cell, isWrong, moves }) =>
      isWrong && moves.length === 1 && (switchesOf(board) || moves[0] !== cell),
  );
  return lamp && [lamp.moves[0]!, { kind: "only-way", lamp: lamp.cell }];
}

const tally = (line: Line, move: number) => ({
  presses: line.length,
  times: line.filter((other) => other === move).length,
});

function pick(
  board: LightsBoard,
  line: Line,
  moves: Line,
  isShortest: boolean,
): [number, LightsWhy] {
  if (line.length === 1) return [line[0]!, { kind: "wins" }];
  if (kindOf(board) === "sequence")
    return [line[0]!, { kind: "in-order", ...tally(line, line[0]!) }];
  const pressed = new Set(board.states === 2 ? netMoves(board, moves) : []);
  const stray = moves.findLast((move) => pressed.has(move) && line.includes(move));
  if (stray !== undefined) return [stray, { kind: "cancels" }];
  // A move that was just made, and is wanted again, is finished before another is begun.
  const again = line.find((move) => move === moves.at(-1));
  const forced = again === undefined && onlyWay(board);
  if (forced) return forced;
  const move = again ?? line[0]!;
  if (kindOf(board) === "counts") return [move, { kind: "counted", ...tally(line, move) }];
  return [move, { kind: isShortest ? "needed" : "in-solution", squares: line.length }];
}

const advise: LightsCoaching["advise"] = (board, line, { moves, isShortest }) => {
  const [move, why] = pick(board, line, moves, isShortest);
  return { move, nudge: nudgeFor(board, move), why };
};

/** One press can put the goal any distance away, or out of reach. */
const IN_ORDER: LightsCoaching = {
  rules: lights,
  setback: Infinity,
  ...ORDERED_LINES,
  choices: (board, [first]) => ({ best: [first!], open: lights.legalMoves(board) }),
  advise,
};

export function lightsCoaching(start: LightsBoard): LightsCoaching {
  const isUndoable = isTwoWay(start);
  if (kindOf(start) === "sequence") {
    if (!isUndoable) return IN_ORDER;
    return {
      ...IN_ORDER,
      setback: 1,
      lineAfter: (line, move) => IN_ORDER.lineAfter(line, move) ?? [opposite(start, move), ...line],
    };
  }
  /** Half a turn is as short either way. */
  const bothWays = (set: Line) =>
    set.flatMap((move) =>
      isUndoable && 2 * tally(set, move).times === start.states
        ? [move, opposite(start, move)]
        : move,
    );
  return {
    rules: lights,
    setback: isUndoable ? 1 : start.states - 1,
    lineBefore: (line, move) => netMoves(start, [...line, move]),
    lineAfter: (line, move) => netMoves(start, [...line, ...undoing(start, move)]),
    // Order does not matter, so every move of every shortest solution is a best move.
    choices(board, line) {
      const sets = shortestSets(board, line);
      return sets
        ? { best: sets.flatMap(bothWays), open: [] }
        : { best: line, open: movesOf(board) };
    },
    advise,
  };
}
