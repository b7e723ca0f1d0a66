import { kindOf } from "../../pictures/files/file.ts";
import { describe } from "../../puzzles/messages.ts";
import type { Reading } from "../../puzzles/readers.ts";
import { warn } from "../output/print.ts";
import { explainRefusal } from "../solve/answer.ts";
import { Refusal } from "./args.ts";
import { type BoardOptions, readWith } from "./board-options.ts";
import { readAll } from "./files.ts";

/** The boards that a command works on: from `--board`, a file or standard input. */
export async function loadBoards(
  options: BoardOptions,
  file: string | undefined,
  text: string | undefined,
): Promise<Reading[]> {
  if (file !== undefined && text !== undefined)
    throw new Refusal("Give a file or --board, not both.");
  const input = text ?? (await readAll(file));
  if (typeof input !== "string" && kindOf(input)) {
    return [await (await import("./picture.ts")).loadPicture(options, input)];
  }
  const read = readWith(options, input);
  if (read.ok) return read.value;
  const mayBeLines = read.error.code === "too-long" || read.error.code === "one-or-several";
  const advice = mayBeLines ? " For a board on each line, add --lines." : "";
  throw new Refusal(explainRefusal(options, read.error) + advice);
}

/** Says what the reader skipped or assumed. */
export function tellNotes({ notes }: Reading): void {
  for (const note of notes) warn(describe(note));
}
