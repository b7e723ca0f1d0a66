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
  const input = text ?? (await readAll(file));
  const read = readWith(options, input);
  if (!read.ok) {
    const isList = /^\w+[/:]\S+\s+\w+[/:]/.test(Buffer.from(input).toString());
    throw new Refusal(
      describe(read.error) + (isList ? " For a board on each line, add --lines." : ""),
    );
  }
  if (read.value.note) warn(describe(read.value.note));
  return read.value;
}
