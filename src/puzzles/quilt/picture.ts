import { range } from "../../core/grid.ts";
import { HOLE } from "../../pictures/colors/cells.ts";
import { flattened } from "../../pictures/colors/light.ts";
import { doubting, type Sighting } from "../../pictures/grid.ts";
import { distance, isGray, mean } from "../../pictures/pixels.ts";
import type { Meaning } from "../../pictures/read.ts";
import { GAP } from "./rules.ts";

/** Those of KAMI and Overflowing Palette. */
const SIZES = [
  { width: 10, height: 16 },
  { width: 10, height: 8 },
];

export const meaning: Meaning = {
  palette: () => ({ atMost: GAP, sizes: SIZES, shading: { flatten: flattened, reach: 24 } }),
  interpret(colored) {
    const seen = withGaps(colored);
    return { ...seen, cells: seen.cells.map((id) => (id === HOLE ? GAP : id)) };
  },
};

/** Gaps show the background, or are dark gray stones. So may a color, and then it has a button. */
function withGaps(seen: Sighting): Sighting {
  const { cells, colors, background, isFilled } = seen;
  if (!background || isFilled) return seen;
  const backdrop = colors.findIndex((color) => distance(color, background) < 12);
  const suspect =
    backdrop < 0 ? colors.findIndex((color) => isGray(color) && mean(color) < 100) : backdrop;
  if (suspect < 0) return seen;
  const buttons = seen.buttons();
  const doubted = doubting(
    seen,
    range(cells.length).filter((cell) => cells[cell] === suspect),
  );
  // The space between two buttons can pass for a button, and a finished board's gaps for a color.
  if (buttons.includes(suspect) || colors.length < 3) return backdrop < 0 ? seen : doubted;
  return {
    ...(buttons.length === colors.length - 1 ? seen : doubted),
    cells: cells.map((id) => (id === suspect ? HOLE : id - Number(id > suspect))),
    colors: colors.toSpliced(suspect, 1),
  };
}
