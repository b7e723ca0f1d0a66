import { type Grid, place, range } from "../../core/grid.ts";
import { neighborsOf } from "../../core/tiling.ts";
import { HOLE } from "../../pictures/colors/cells.ts";
import { doubting, type Sighting } from "../../pictures/grid.ts";
import { distance, isGray, mean } from "../../pictures/pixels.ts";
import type { Meaning } from "../../pictures/read.ts";
import { regionsOf } from "../../pictures/regions.ts";
import { floodBoard, MAX_COLORS, WALL, wallProblem } from "./rules.ts";

export const meaning: Meaning = {
  palette: () => ({ atMost: MAX_COLORS }),
  interpret(colored) {
    const seen = withWalls(colored);
    const first = seen.cells.findIndex((id) => id !== WALL);
    if (first > 0) return { ...doubting(seen, [first]), suffixes: [`start=${place(seen, first)}`] };
    return { ...seen, startsElsewhere: startsElsewhere(seen) };
  },
};

function startsElsewhere(grid: Grid): boolean {
  const { cells } = grid;
  const regions = regionsOf(grid, cells, WALL);
  const corner = regions.find((region) => region.includes(0))!;
  return regions[0]!.length > Math.max(cells.length / 4, 4 * corner.length, 20);
}

/**
 * Walls are the background, or the one dark gray among colors. So may a color be, and then it has
 * a button. Without buttons to go by, the guess is in doubt.
 */
function withWalls(seen: Sighting): Sighting {
  const { cells, colors, background } = seen;
  if (!background) return { ...seen, cells: cells.map((id) => (id === HOLE ? WALL : id)) };
  const grays = colors.filter((color) => isGray(color) && mean(color) < 170);
  const suspect = [
    colors.findIndex((color) => distance(color, background) < 12),
    colors.findIndex((color) => grays.length === 1 && grays[0] === color),
  ].find((id) => id >= 0);
  if (suspect === undefined) return seen;
  const tilesOf = (id: number) => range(cells.length).filter((cell) => cells[cell] === id);
  const doubted = doubting(seen, tilesOf(suspect));
  const isBackground = distance(colors[suspect]!, background) < 12;
  // Two colors may be a finished board and its walls.
  if (colors.length < 3) return isBackground && cells[0] !== suspect ? doubted : seen;
  const walled = cells.map((id) => (id === suspect ? WALL : id - Number(id > suspect)));
  // The flood may start elsewhere, so the corner can be a wall.
  const start = walled.findIndex((id) => id !== WALL);
  const buttons = seen.buttons();
  const isPlayable = !wallProblem(floodBoard({ ...seen, cells: walled }, start));

  const clumping = (id: number) =>
    mean(
      tilesOf(id).map(
        (cell) => neighborsOf(seen)[cell]!.filter((next) => cells[next] === id).length,
      ),
    );
  const others = range(colors.length).filter((id) => id !== suspect && id !== cells[0]);
  const isOdd =
    isBackground ||
    seen.marked.join() === `${suspect}` ||
    tilesOf(suspect).length < 0.7 * mean(others.map((id) => tilesOf(id).length)) ||
    (start === 0 && clumping(suspect) > 0.7 + mean(others.map(clumping)));
  const missing = others.filter((id) => !buttons.includes(id)).length;
  // Among a mere few, a dark shape may as well be a letter.
  const hasButton = buttons.includes(suspect) && missing <= others.length / 5;
  if (!isOdd && (hasButton || !isPlayable)) return seen;
  // Buttons are found only if most colors have one. The rest may be out of the picture.
  const isLeftOut = buttons.length > 0 && !buttons.includes(suspect);
  const isSure = isPlayable && !hasButton && missing === 0 && isOdd && !isBackground;
  const { doubts } = isSure ? seen : doubted;
  if (hasButton || !isPlayable || !(isLeftOut || isOdd)) return { ...seen, doubts };
  return { ...seen, cells: walled, colors: colors.toSpliced(suspect, 1), doubts };
}
