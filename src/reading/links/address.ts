// The plain fragments that name a board: `#board=TEXT` and `#date=DAY`.
import { MAX_TEXT } from "../../core/board-text.ts";
import { type Day, isDay } from "../../core/days.ts";
import type { AnyBoard, Puzzle } from "../../core/puzzle.ts";
import { fail, ok, type Result } from "../../core/result.ts";

import type { Message } from "../problems.ts";

export type AddressProblem = Message | "damaged" | "oversized";

/** A fragment that is not ours, such as a heading's, asks for nothing. */
export function readAddress<B extends AnyBoard>(
  puzzle: Puzzle<B>,
  fragment: string,
): Result<{ readonly board?: B; readonly day?: Day }, AddressProblem> {
  if (fragment.length > MAX_TEXT) return fail("oversized");
  // Chat apps add parameters of their own, and take the end of a sentence for part of a link.
  const [, name, encoded = ""] = /^#(board|date)=([^&?#]*)/.exec(fragment) ?? [];
  if (!name) return ok({});
  try {
    const value = decodeURIComponent(encoded).replace(/[.,!)\]}>"']{1,9}$/, "");
    if (name === "date") return isDay(value) ? ok({ day: value }) : fail("damaged");
    const board = puzzle.fromText(value);
    return board.ok ? ok({ board: board.value }) : board;
  } catch {
    // Only the percent decoder throws.
    return fail("damaged");
  }
}
