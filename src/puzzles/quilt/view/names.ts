import type { Layout } from "../../../core/tiling.ts";
import { placeName } from "../../../ui/boards/tiles.ts";
import { nameOf } from "../../../ui/colors/colors.ts";
import { cellOfMove, colorOfMove } from "../rules.ts";
import t from "../words/en/play.ts";

export const moveName = (layout: Layout, move: number, colorName = nameOf): string =>
  t.move(colorName(colorOfMove(move)), placeName(layout, cellOfMove(move)));
