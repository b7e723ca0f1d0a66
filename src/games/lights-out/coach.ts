import type { Coaching, Line } from "../../core/coach.ts";
import { place } from "../../core/grid.ts";
import {
  flips,
  isCousin,
  type LightsBoard,
  lights,
  movesOf,
  oddOnes,
  statesOf,
  wrongCells,
} from "./rules.ts";
import { cancel, shortestSets } from "./sets.ts";

/** The first of these that is true of a press. */
export type LightsWhy =
  | { readonly kind: "wins" }
  /** Lit-only: it starts a solution of `presses` presses, which makes it `times` times. */
  | { readonly kind: "in-order"; readonly presses: number; readonly times: number }
  /** Two states: it cancels an earlier press of the same square or switch. */
  | { readonly kind: "cancels" }
  /** On a cousin: the cell `lamp` is wrong, and no other move changes it. */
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
  if (!isCousin(board) || (!board.switches && board.height > 1 && row.length > 1)) return row;
  const index = legal.indexOf(move);
  const first = Math.max(0, Math.min(index - (index % NUDGED), legal.length - NUDGED));
  return legal.slice(first, first + NUDGED);
}

/** For each move that alone can change some wrong lamp, that lamp. */
function onlyWays(board: LightsBoard): Map<number, number> {
  if (!isCousin(board) || board.goal === "same") return new Map();
  const ways = board.cells.map((): number[] => []);
  for (const move of movesOf(board)) for (const lamp of flips(board, move)) ways[lamp]!.push(move);
  const lamps = wrongCells(board).filter((lamp) => ways[lamp]!.length === 1);
  return new Map(lamps.map((lamp) => [ways[lamp]![0]!, lamp]));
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
  if (board.litOnly) return [line[0]!, { kind: "in-order", ...tally(line, line[0]!) }];
  const isTwoState = statesOf(board) === 2;
  const pressed = new Set(isTwoState ? oddOnes(moves) : []);
  const stray = moves.findLast((move) => pressed.has(move) && line.includes(move));
  if (stray !== undefined) return [stray, { kind: "cancels" }];
  // A move that was just made, and is wanted again, is finished before another is begun.
  const again = line.find((move) => move === moves.at(-1));
  const [forced] = again === undefined ? onlyWays(board) : [];
  if (forced) return [forced[0], { kind: "only-way", lamp: forced[1] }];
  const move = again ?? line[0]!;
  if (board.switches || !isTwoState) return [move, { kind: "counted", ...tally(line, move) }];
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
  lineBefore: (line, move) => [move, ...line],
  lineAfter: (line, move) => (line[0] === move ? line.slice(1) : undefined),
  choices: (board, [first]) => ({
    best: [first!],
    open: lights.legalMoves(board).filter((move) => move !== first),
  }),
  advise,
};

export function lightsCoaching(start: LightsBoard): LightsCoaching {
  if (start.litOnly) return IN_ORDER;
  const states = statesOf(start);
  return {
    rules: lights,
    setback: states - 1,
    lineBefore: (line, move) => cancel([...line, move], states),
    lineAfter: (line, move) => cancel([...line, ...Array(states - 1).fill(move)], states),
    // Order does not matter, so every move of every shortest solution is a best move.
    choices(board, line) {
      const sets = shortestSets(board, line);
      return sets ? { best: sets.flat(), open: [] } : { best: line, open: movesOf(board) };
    },
    advise,
  };
}
