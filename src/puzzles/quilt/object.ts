import { BOARD_FIELDS, checkFields, checkLayout, checkList, checkWhole } from "../../core/check.ts";
import { limitProblem } from "./limits.ts";
import { GAP, type QuiltBoard, quiltBoard } from "./rules.ts";

/** Throws an error that names a field of the wrong kind. */
export function checkObject(board: QuiltBoard): void {
  checkFields("A Quilt board", board, [...BOARD_FIELDS, "colors", "goal"]);
  checkLayout(board);
  const { width, height, cells, colors, goal } = board;
  checkList("board.cells", cells, GAP, width * height);
  checkList("board.colors", colors, GAP - 1);
  if (goal !== undefined) checkWhole("board.goal", goal, 0, GAP - 1);
  const isInOrder = colors.every((color, index) => color > (colors[index - 1] ?? -1));
  if (!isInOrder || quiltBoard(board, goal).colors.some((color) => !colors.includes(color))) {
    throw new RangeError("board.colors must list each color of the cells and the goal, in order.");
  }
}

export function checkQuilt(board: QuiltBoard): void {
  checkObject(board);
  const problem = limitProblem(board);
  if (!problem) return;
  if (problem.code === "empty") throw new RangeError("board.cells has only gaps.");
  const kind = problem.code === "too-many-colors" ? "colors" : "regions";
  throw new RangeError(`The board has ${problem.found} ${kind}; the limit is ${problem.limit}.`);
}
