import { HOLE } from "../../pictures/colors/cells.ts";
import { lightness } from "../../pictures/colors/names.ts";
import type { Sighting } from "../../pictures/grid.ts";
import type { Color } from "../../pictures/pixels.ts";
import type { Meaning } from "../../pictures/read.ts";

export const meaning: Meaning = {
  palette: ({ states = 2 }) => ({ exactly: states }),
  interpret: darkestFirst,
};

const UNLIT: Color = [0, 0, 0];

/** Brighter is taken for lit. Lamps that are all alike are all lit, or there would be no puzzle. */
function darkestFirst(seen: Sighting): Sighting {
  const glow = (color: Color) => lightness(color) + (Math.max(...color) - Math.min(...color)) * 0.7;
  const colors = seen.colors.toSorted((one, other) => glow(one) - glow(other));
  if (colors.length === 1) colors.unshift(UNLIT);
  return {
    ...seen,
    colors,
    cells: seen.cells.map((id) => (id === HOLE ? colors.length : colors.indexOf(seen.colors[id]!))),
  };
}
