import { drawColors, tilesOf } from "../../../cli/output/colors.ts";
import { listNumber } from "../../../cli/output/words.ts";
import type { Loaded } from "../../../cli/puzzle.ts";
import { rows } from "../../../core/grid.ts";
import type { FloodBoard } from "../rules.ts";

const MOVES_PER_LINE = 5;

export const drawTiles = (reading: Loaded<FloodBoard>): string =>
  drawColors(reading, { start: reading.board.start });

/** In numbered fives, to keep one's place. */
export function drawMoves({ symbols, picture }: Loaded, moves: readonly number[]): string {
  const tile = tilesOf(picture?.names ?? symbols, picture?.codes);
  const size = { width: MOVES_PER_LINE, height: Math.ceil(moves.length / MOVES_PER_LINE) };
  return rows(size, moves)
    .map((line, index) => {
      const number = listNumber(index * MOVES_PER_LINE, moves);
      return `${number} ${line.map((move) => tile(move)).join(" ")}`.trimEnd();
    })
    .join("\n");
}
