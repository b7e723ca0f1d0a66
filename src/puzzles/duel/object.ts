import { checkFields, checkList, checkSize, checkWhole } from "../../core/check.ts";
import type { Duel } from "./puzzle.ts";
import { MAX_COLORS } from "./rules.ts";

/** Throws an error that names a field of the wrong kind. `checkDuel` then judges the board. */
export function checkObject(board: Duel): void {
  checkFields("A Duel board", board, ["game", "width", "height", "cells", "colors"]);
  checkSize(board);
  checkWhole("board.colors", board.colors, 1, MAX_COLORS);
  checkList("board.cells", board.cells, board.colors - 1, board.width * board.height);
}
