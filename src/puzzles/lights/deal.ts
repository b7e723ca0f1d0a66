// Moves are taken back from a solved board, so every deal can be solved.
import { type Day, weekday } from "../../core/days.ts";
import { type Random, seeded, shuffled } from "../../core/random.ts";
import { flips, kindOf, LIT, type LightsBoard, movesOf, press } from "./rules.ts";
import { quickPar } from "./solve/linear/listing.ts";
import { systemOf } from "./solve/linear/system.ts";
import { darkBoard } from "./variant.ts";

const MONDAY_PAR = 6;
/** For the easy, medium and hard levels: their presses, in fifteenths of the hard level's. */
export const LEVELS = [6, 10, 15];
/** Under some rules quiet patterns shorten most scrambles, so the longest of this many is dealt. */
const TRIES = 12;

/** How many presses a solution can hold before some come full circle. */
export const capacityOf = (board: LightsBoard): number =>
  movesOf(board).length * (board.states - 1);

/** Takes back `count` random moves, if there are so many. The result may need fewer, or none. */
export function scramble(solved: LightsBoard, count: number, random: Random): LightsBoard {
  const undoing = solved.states - 1;
  const copies = movesOf(solved).flatMap((move): number[] => Array(undoing).fill(move));
  const moves = shuffled(copies, random);
  if (kindOf(solved) !== "sequence") return press(solved, moves.slice(0, count), undoing);
  const flipsItself = new Set(moves.filter((move) => flips(solved, move).includes(move)));
  let board = solved;
  for (let left = count; left > 0; left--) {
    // The lamp must be lit once the move is taken back.
    const index = moves.findIndex((move) => (board.cells[move] === LIT) !== flipsItself.has(move));
    if (index >= 0) board = press(board, moves.splice(index, 1));
  }
  return board;
}

/** 5, 8 or 12 on 5×5. It grows with the side, but stays low where quiet patterns abound. */
export function pressesAt(solved: LightsBoard, level: number): number {
  const capacity = capacityOf(solved);
  const bySide = 2.4 * Math.sqrt(capacity);
  const hard =
    kindOf(solved) === "plain"
      ? Math.min(Math.round(bySide), Math.ceil((capacity - systemOf(solved).kernel.length) / 2))
      : Math.min(bySide, 0.7 * capacity);
  return Math.ceil((hard * LEVELS[level]!) / 15);
}

/**
 * An unsolved scramble of a small board. A plain one is drawn again until `count` is its par, which
 * must be possible. Any other has the highest par of a few tries.
 */
export function dealLights(
  solved: LightsBoard,
  count: number,
  random: Random,
  parOf = quickPar,
): LightsBoard {
  const most = kindOf(solved) === "plain" ? Infinity : TRIES;
  let best = { board: solved, par: 0 };
  for (let tries = 0; best.par === 0 || (tries < most && best.par < count); tries++) {
    const board = scramble(solved, count, random);
    const par = parOf(board)!;
    if (par > best.par) best = { board, par };
  }
  return best.board;
}

/** 5×5, with par 6 on Monday and one more each day. */
export function dailyLights(day: Day): LightsBoard {
  const dark = darkBoard({ width: 5, height: 5 });
  return dealLights(dark, MONDAY_PAR + weekday(day), seeded(`lights ${day}`));
}
