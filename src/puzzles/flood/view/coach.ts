import { nameOf } from "../../../ui/colors/colors.ts";
import type { CoachFace } from "../../../ui/face.ts";
import { colorsOf, type FloodBoard, flood } from "../rules.ts";
import t from "../words/en/coach.ts";
import { floodReason } from "./reason.ts";
import { floodReview } from "./review.ts";

/** How long the game is for a player who always takes the most tiles. */
function greedyLength(start: FloodBoard): number {
  let [board, moves] = [start, 0];
  for (; !flood.isSolved(board); moves++) {
    const colors = colorsOf(start).filter((color) => color !== board.cells[board.start]);
    const gains = colors.map((color) => flood.affected(board, color).length);
    board = flood.play(board, colors[gains.indexOf(Math.max(...gains))]!);
  }
  return moves;
}

function againstGreedy(start: FloodBoard, moves: number, ifLevel?: string): string | undefined {
  const lead = greedyLength(start) - moves;
  if (lead === 0) return ifLevel;
  return lead > 0 ? t.praise.beatGreedy(lead) : undefined;
}

function largestGain(start: FloodBoard, moves: readonly number[]): number {
  let [board, largest] = [start, 0];
  for (const color of moves) {
    largest = Math.max(largest, flood.affected(board, color).length);
    board = flood.play(board, color);
  }
  return largest;
}

export const floodCoach: CoachFace<FloodBoard> = {
  nudge: (_start, { nudge }) => t.nudge(nudge.map(nameOf)),
  why: (_start, { why, move }) => t.why[why.kind]("tiles" in why ? why.tiles : 0, nameOf(move)),
  reason: floodReason,
  async review(start, reviewing) {
    const analysis = await reviewing.solver("review", start, reviewing);
    return analysis && floodReview(start, analysis, reviewing);
  },
  praise: (start, { moves }) =>
    againstGreedy(start, moves.length, t.praise.metGreedy) ??
    t.praise.gain(largestGain(start, moves)),
  praiseAtPar: (start, { moves }) => againstGreedy(start, moves.length),
};
