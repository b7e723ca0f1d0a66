import { type Day, weekday } from "../../core/days.ts";
import { range, type Size } from "../../core/grid.ts";
import { type Random, seeded, shuffled } from "../../core/random.ts";
import { finish, type Search, type Solved } from "../../core/search.ts";
import { systemOf } from "./linear.ts";
import { darkBoard, type LightsBoard, press } from "./rules.ts";
import { searchSmall } from "./solve-small.ts";

type Level = "easy" | "medium" | "hard";

/** Squares dealt in all before giving up: 5,243 boards of 5×5, or 14 of 100×100. */
const PATIENCE = 2 ** 17;
const MONDAY_PAR = 6;
export const FIFTEENTHS_OF_HARD = { easy: 6, medium: 10, hard: 15 };

export function pressedAtRandom(board: LightsBoard, count: number, random: Random): LightsBoard {
  return press(board, shuffled(range(board.cells.length), random).slice(0, count));
}

/** Presses random squares of a dark board, again until `par` is the proven minimum. */
export function dealLights(
  size: Size,
  par: number,
  random: Random,
  search: (board: LightsBoard) => Search,
): LightsBoard | undefined {
  const dark = darkBoard(size);
  const area = dark.cells.length;
  if (!Number.isInteger(par) || par < 1 || par > area) return undefined;
  for (let dealt = 0; dealt < PATIENCE; dealt += area) {
    const board = pressedAtRandom(dark, par, random);
    const best = finish(search(board), (now) => "moves" in now && now.moves.length < par) as Solved;
    if (best.moves.length < par) continue;
    // Drawing again after an open question would make the deal depend on the solver's strength.
    return best.lowerBound === par ? board : undefined;
  }
  return undefined;
}

/** 5×5, with par 6 on Monday and one more each day. */
export function dailyLights(day: Day): { board: LightsBoard; par: number } {
  const par = MONDAY_PAR + weekday(day);
  const board = dealLights({ width: 5, height: 5 }, par, seeded(`lights ${day}`), searchSmall)!;
  return { board, par };
}

/** 5, 8 and 12 on 5×5. It grows with the side, but stays low where quiet patterns abound. */
export function parFor(size: Size, level: Level): number {
  const area = size.width * size.height;
  const rank = area - systemOf(darkBoard(size)).kernel.length;
  const hard = Math.min(Math.round(2.4 * Math.sqrt(area)), Math.ceil(rank / 2));
  return Math.ceil((hard * FIFTEENTHS_OF_HARD[level]) / 15);
}
