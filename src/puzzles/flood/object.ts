import { BOARD_FIELDS, checkFields, checkLayout, checkList, checkWhole } from "../../core/check.ts";
import { type FloodBoard, MAX_COLORS, WALL, wallProblem } from "./rules.ts";

export function checkFlood(board: FloodBoard): void {
  checkFields("A Flood It board", board, [...BOARD_FIELDS, "colors", "start"]);
  checkLayout(board);
  const { width, height, cells, colors, start } = board;
  const area = width * height;
  checkWhole("board.colors", colors, 1, MAX_COLORS);
  checkWhole("board.start", start, 0, area - 1);
  const tiles = Array.isArray(cells) && cells.map((cell) => (cell === WALL ? 0 : cell));
  checkList("board.cells", tiles, colors - 1, area);
  const problem = wallProblem(board);
  if (!problem) return;
  if (problem.code === "falls-apart")
    throw new RangeError("The triangles of one column do not all touch. Make the board wider.");
  const cause = problem.code === "start-on-wall" ? "board.start is a wall" : "Walls cut off a tile";
  throw new RangeError(`${cause}, at row ${problem.place[0]}, column ${problem.place[1]}.`);
}
