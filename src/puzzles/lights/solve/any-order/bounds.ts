// Lower bounds that take no search.
import { range } from "../../../../core/grid.ts";
import { type Effects, type LightsBoard, switchesOf } from "../../rules.ts";
import { stepsOwed } from "../linear/system.ts";

/** Wrong lamps of which no switch reaches two need a press each. Those with few switches go first. */
function countApart(owed: readonly number[], effects: Effects): number {
  const switchesOf = new Map(owed.map((lamp): [number, number[]] => [lamp, []]));
  for (const [move, lamps] of effects.entries()) {
    for (const lamp of lamps) switchesOf.get(lamp)?.push(move);
  }
  const used = new Set<number>();
  let count = 0;
  for (const moves of [...switchesOf.values()].sort((a, b) => a.length - b.length)) {
    if (moves.some((move) => used.has(move))) continue;
    for (const move of moves) used.add(move);
    count++;
  }
  return count;
}

/** No solution is shorter. `owed` is the board's `stepsOwed`. */
export function quickBound(board: LightsBoard, owed: readonly number[], effects: Effects): number {
  if (board.goal === "same") {
    const boards = range(board.states).map((goal) => ({ ...board, goal }));
    return Math.min(...boards.map((each) => quickBound(each, stepsOwed(each), effects)));
  }
  const widest = effects.reduce((most, cells) => Math.max(most, cells.length), 1);
  return Math.max(
    Math.ceil(owed.length / widest),
    switchesOf(board) ? countApart(owed, effects) : 0,
  );
}
