import type { Day } from "../../core/days.ts";
import { range } from "../../core/grid.ts";
import { HEXAGONS, type Recipe } from "../../core/puzzle.ts";
import { type Random, seeded, shuffled } from "../../core/random.ts";
import type { Layout } from "../../core/tiling.ts";
import { type QuiltBoard, quiltBoard } from "./rules.ts";

/** A random board that shows every color. It needs from 2 colors up to one for each cell. */
export function dealQuilt(layout: Layout, colors: number, random: Random): QuiltBoard {
  const cells = range(layout.width * layout.height).map((cell) =>
    cell < colors ? cell : random(colors),
  );
  return quiltBoard({ ...layout, cells: shuffled(cells, random) });
}

export function dealForPlay({ side, level, kind }: Recipe, random: Random): QuiltBoard {
  const tiles = kind === HEXAGONS ? kind : undefined;
  return dealQuilt({ width: side, height: side, tiles }, level, random);
}

export function dailyQuilt(day: Day): QuiltBoard {
  return dealQuilt({ width: 6, height: 6 }, 4, seeded(`quilt ${day}`));
}
