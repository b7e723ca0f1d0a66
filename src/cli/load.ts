import { describe } from "../formats/problems.ts";
import type { Reading } from "../formats/read.ts";
import { Refusal } from "./args.ts";
import { type BoardOptions, readWith } from "./board-options.ts";
import { readAll } from "./input.ts";
import { warn } from "./output.ts";

/** The one board that a command works on: from `--board`, a file or standard input. */
export async function loadBoard(
  options: BoardOptions,
  file: string | undefined,
  text: string | undefined,
): Promise<Reading> {
  if (file !== undefined && text !== undefined)
    throw new Refusal("Give a file or --board, not both.");
  const read = readWith(options, text ?? (await readAll(file)));
  if (!read.ok) throw new Refusal(describe(read.error));
  if (read.value.note) warn(describe(read.value.note));
  return read.value;
}
