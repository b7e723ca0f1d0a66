import { range } from "../../core/grid.ts";
import { HOLE } from "../../pictures/colors/cells.ts";
import type { Color } from "../../pictures/pixels.ts";
import type { Meaning } from "../../pictures/read.ts";
import { MAX_COLORS } from "./rules.ts";

const USUAL = { width: 8, height: 7, colors: 6 };

/** A player's own region is drawn lighter, and rows darken downward, so only hue tells a color. */
function hueOf(color: Color): Color {
  const [least, most] = [Math.min(...color), Math.max(...color)];
  const colored = Math.min(1, Math.max(0, (most - least - 15) / 25));
  // Black tiles are never as pale as the page.
  const pale = (1 - colored) * Math.max(0, least - 140) * 2;
  const channel = (level: number) => pale + (colored * 150 * (level - least)) / (most - least || 1);
  return [channel(color[0]), channel(color[1]), channel(color[2])];
}

export const meaning: Meaning = {
  palette: () => ({ atMost: MAX_COLORS, sizes: [USUAL], shading: { flatten: hueOf, reach: 24 } }),
  interpret(seen) {
    const { cells, colors, doubts } = seen;
    // With another count, two colors of one hue may have been joined, or a lighter region parted.
    const isUsual = colors.length === USUAL.colors && !cells.includes(HOLE);
    return {
      ...seen,
      cells: cells.map((id) => (id === HOLE ? 0 : id)),
      doubts: isUsual ? doubts : range(cells.length),
      suffixes: colors.length > USUAL.colors ? [`colors=${colors.length}`] : [],
    };
  },
};
