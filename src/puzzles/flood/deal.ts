import { type Day, weekday } from "../../core/days.ts";
import { range } from "../../core/grid.ts";
import { HEXAGONS, type Recipe } from "../../core/puzzle.ts";
import { type Random, seeded, shuffled } from "../../core/random.ts";
import type { Layout } from "../../core/tiling.ts";
import { type FloodBoard, floodBoard } from "./rules.ts";

/** A random board that shows every color. It needs from 2 colors up to one for each cell. */
export function dealFlood(size: Layout, colors: number, random: Random): FloodBoard {
  const cells = range(size.width * size.height).map((cell) =>
    cell < colors ? cell : random(colors),
  );
  return floodBoard({ ...size, cells: shuffled(cells, random) });
}

/**
 * A board for free play, in `level` colors. The work of a proof grows with `side * (level + 4)`.
 * Past 220 of that, some tiles take a neighbor's color, and the larger patches keep the proof quick.
 */
export function dealForPlay({ side, level, kind }: Recipe, random: Random): FloodBoard {
  const tiles = kind === HEXAGONS ? kind : undefined;
  const board = dealFlood({ width: side, height: side, tiles }, level, random);
  const cells = [...board.cells];
  for (let cell = 1; cell < cells.length; cell++) {
    if (random(250) >= side * (level + 4) - 220) continue;
    const isFromLeft = cell < side || (cell % side > 0 && random(2) === 0);
    cells[cell] = cells[cell - (isFromLeft ? 1 : side)]!;
  }
  return { ...board, cells };
}

/** 8×8 in five colors on Monday, a row and a column more each day, six colors from Thursday. */
export function dailyFlood(day: Day): FloodBoard {
  const side = 8 + weekday(day);
  return dealFlood({ width: side, height: side }, side < 11 ? 5 : 6, seeded(`flood ${day}`));
}
