import type { Random } from "../../core/random.ts";
import type { Work } from "../../core/work.ts";
import { pausing } from "../../core/work.ts";
import { isOver, legalColors, marginOf, type Position, play, tilesTaken } from "./rules.ts";
import { searchDuel } from "./solve/search.ts";

/** The moves, of both sides, that the medium player looks at after its own. */
const LOOKAHEAD = 3;

function highest(colors: readonly number[], scoreOf: (color: number) => number): number[] {
  const scores = colors.map(scoreOf);
  const top = Math.max(...scores);
  return colors.filter((_, index) => scores[index] === top);
}

const takingMost = (position: Position, colors: readonly number[]): number[] =>
  highest(colors, (color) => tilesTaken(position, color));

/** The colors worth a look: those that take something, or any one if none does. */
function takingColors(position: Position): number[] {
  const colors = legalColors(position);
  const taking = colors.filter((color) => tilesTaken(position, color) > 0);
  return taking.length > 0 ? taking : colors.slice(0, 1);
}

/** The mover's margin after a color and some more moves, if both play for that margin alone. */
function marginAhead(position: Position, color: number, moves: number): number {
  const next = play(position, color);
  if (moves === 0 || isOver(next)) return marginOf(next, position.turn);
  return -Math.max(...takingColors(next).map((reply) => marginAhead(next, reply, moves - 1)));
}

/**
 * Of the best colors, the one that takes the most tiles, and of those the lowest ID. This is a rule
 * of the daily, where the same moves must meet the same replies: it must never change.
 */
export const pickAmong = (position: Position, best: readonly number[]): number =>
  takingMost(position, best)[0]!;

export function* perfectColor(position: Position): Work<number> {
  const { best } = yield* pausing(undefined, searchDuel(position));
  return pickAmong(position, best);
}

/** Whether every move of player 2 was the daily's reply, so that a friend's result is a true one. */
export function* followsDaily(positions: readonly Position[]): Work<boolean> {
  for (const [index, position] of positions.slice(0, -1).entries()) {
    if (position.turn === 1) continue;
    if ((yield* perfectColor(position)) !== positions[index + 1]!.colorOf[2]) return false;
  }
  return true;
}

/** The move of a computer that does not search to the end, in a game that is not over. */
export function chooseColor(
  position: Position,
  strength: "easy" | "medium",
  random: Random,
): number {
  let colors = takingColors(position);
  if (strength === "medium") {
    colors = highest(colors, (color) => marginAhead(position, color, LOOKAHEAD));
    colors = takingMost(position, colors);
  }
  return colors[random(colors.length)]!;
}
