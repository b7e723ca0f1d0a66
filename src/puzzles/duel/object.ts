import { checkFields, checkList, checkWhole } from "../../core/check.ts";
import { MAX_SIDE } from "../../core/grid.ts";
import type { Duel } from "./puzzle.ts";
import { MAX_COLORS } from "./rules.ts";

/** Throws an error that names a field of the wrong kind. `checkDuel` then judges the board. */
export function checkObject(board: Duel): void {
  checkFields("A Duel board", board, ["game", "width", "height", "cells", "colors"]);
  checkWhole("board.width", board.width, 1, MAX_SIDE);
  checkWhole("board.height", board.height, 1, MAX_SIDE);
  checkWhole("board.colors", board.colors, 1, MAX_COLORS);
  checkList("board.cells", board.cells, board.colors - 1, board.width * board.height);
}
