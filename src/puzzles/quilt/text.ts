import {
  ALPHABET,
  badSuffix,
  readText,
  type TextProblem,
  writeText,
} from "../../core/board-text.ts";
import { fail, ok, type Result } from "../../core/result.ts";
import { limitProblem, type QuiltProblem } from "./limits.ts";
import { type QuiltBoard, quiltBoard } from "./rules.ts";

export function toText(board: QuiltBoard): string {
  const goal = board.goal !== undefined && `goal=${ALPHABET[board.goal]}`;
  return writeText(board, (id) => ALPHABET[id]!, [goal]);
}

export function fromText(text: string): Result<QuiltBoard, TextProblem | QuiltProblem> {
  const read = readText(text, ALPHABET);
  if (!read.ok) return read;
  const { grid, suffixes } = read.value;
  let goal: number | undefined;
  for (const suffix of suffixes) {
    const symbol = /^goal=([0-9a-z])$/.exec(suffix)?.[1];
    if (!symbol) return badSuffix(suffix);
    goal = ALPHABET.indexOf(symbol);
  }
  const board = quiltBoard(grid, goal);
  const problem = limitProblem(board);
  return problem ? fail(problem) : ok(board);
}
