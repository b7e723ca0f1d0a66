import { type Day, weekday } from "../../core/days.ts";
import { range, type Size } from "../../core/grid.ts";
import { type Random, seeded, shuffled } from "../../core/random.ts";
import { type FloodBoard, floodBoard } from "./rules.ts";

/** A random board that shows every color. It needs from 2 colors up to one for each cell. */
export function dealFlood(size: Size, colors: number, random: Random): FloodBoard {
  const cells = range(size.width * size.height).map((cell) =>
    cell < colors ? cell : random(colors),
  );
  return floodBoard({ ...size, cells: shuffled(cells, random) });
}

/** 8×8 in five colors on Monday, a row and a column more each day, six colors from Thursday. */
export function dailyFlood(day: Day): FloodBoard {
  const side = 8 + weekday(day);
  return dealFlood({ width: side, height: side }, side < 11 ? 5 : 6, seeded(`flood ${day}`));
}
