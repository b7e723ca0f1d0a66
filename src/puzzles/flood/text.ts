import {
  ALPHABET,
  badSuffix,
  readText,
  type TextProblem,
  writeText,
} from "../../core/board-text.ts";
import { cellAt, place } from "../../core/grid.ts";
import { fail, ok, type Result } from "../../core/result.ts";
import { type FloodBoard, floodBoard, wallProblem } from "./rules.ts";
import type { WallProblem } from "./words/en/reading.ts";

export function toText(board: FloodBoard): string {
  const start = board.start > 0 && `start=${place(board, board.start)}`;
  return writeText(board, (id) => ALPHABET[id]!, [start]);
}

export function fromText(text: string): Result<FloodBoard, TextProblem | WallProblem> {
  const read = readText(text, ALPHABET);
  if (!read.ok) return read;
  const { grid, suffixes } = read.value;
  let start: number | undefined = 0;
  for (const suffix of suffixes) {
    const [, row = 0, column = 0] = /^start=(\d+),(\d+)$/.exec(suffix)?.map(Number) ?? [];
    start = cellAt(grid, row, column);
    if (start === undefined) return badSuffix(suffix);
  }
  const board = floodBoard(grid, start);
  const problem = wallProblem(board);
  return problem ? fail(problem) : ok(board);
}
