// The game IDs of Simon Tatham's Flip.
import { MAX_TEXT } from "../../../core/board-text.ts";
import { range } from "../../../core/grid.ts";
import { ok } from "../../../core/result.ts";
import type { Tatham } from "../../../reading/dialect.ts";
import { refuse } from "../../../reading/problems.ts";
import { checkLength } from "../../../reading/text/tatham.ts";
import { bitAt, fromMatrix, toHex, toMatrix } from "../matrix.ts";
import { flips, LIT, type LightsBoard, MISSING, wrongCells } from "../rules.ts";
import { lightsBoard, variantOf } from "../variant.ts";

const matrixOf = (board: LightsBoard) => toMatrix(board.cells.map((_, cell) => flips(board, cell)));

export const flip: Tatham<LightsBoard> = {
  name: "Flip",
  read(size, description) {
    const [, matrix, grid = ""] =
      /^([\da-f]+)(?:,([\da-f]*))?$/.exec(description.toLowerCase()) ?? [];
    if (!matrix) return refuse({ code: "bad-id" });
    const area = size.width * size.height;
    const problem =
      checkLength("matrix", matrix, Math.ceil((area * area) / 4)) ??
      checkLength("grid", grid, Math.ceil(area / 4));
    if (problem) return problem;
    const board = lightsBoard({ ...size, cells: range(area).map((cell) => bitAt(grid, cell)) });
    // Crosses, plain or wrapped, need no matrix in their board text.
    const crosses = [board, lightsBoard(board, { wrap: true })];
    const known = crosses.find((each) => matrixOf(each) === matrix);
    return ok(known ?? lightsBoard(board, { shapes: fromMatrix(matrix, area) }));
  },
  // Flip's goal is fixed, so a board that must end all on is written as its negative.
  write(board) {
    const { width, height, cells } = board;
    const area = cells.length;
    const { wrap, shapes, goal = LIT, ...others } = variantOf(board);
    const isFlip = goal === LIT && Object.keys(others).length === 0 && !cells.includes(MISSING);
    if (!isFlip || (area * area) / 4 > MAX_TEXT) return undefined;
    const id = `${width}x${height}:${matrixOf(board)},${toHex(area, wrongCells(board))}`;
    return id.length > MAX_TEXT ? undefined : id;
  },
  // Each cell is a box of 3 by 3 with a mark in its middle, and more marks for what it flips.
  picture: /^(\+---)+\+\r?\n(\| {3})+\|\r?\n(\|[ #.][#.][ #.])+\|\r?\n(\|[ #.]{3})+\|\r?\n\+/m,
};
