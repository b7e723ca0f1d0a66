// The last step: tells of every line that was skipped, and refuses one that must not be.
import { MAX_TEXT } from "../../core/board-text.ts";
import { ok } from "../../core/result.ts";
import type { Dialect, Reading } from "../dialect.ts";
import type { Message, Read } from "../problems.ts";
import type { Skip } from "../words.ts";
import { isSetting, type Line, refuseLine, skipOf } from "./lines.ts";

/** A board, and the last line that belongs to it. */
export type Found = Omit<Reading, "title"> & { title: string | undefined; end: number };

/** Each skipped line is told of with the next board, and skips of one kind in one note. */
export function withNotes(
  dialect: Dialect,
  boards: Read<Found[]>,
  skipped: readonly Line[],
): Read<Reading[]> {
  // In a text that was refused, a setting is the likeliest cause.
  const suspects = boards.ok
    ? skipped
    : skipped.filter(({ text }) => /^[\w -]{1,20}[:=]/.test(text));
  const setting = suspects.find(({ text }) => isSetting(dialect, text));
  if (setting) return refuseLine("setting", setting);
  if (!boards.ok) return boards;
  let next = 0;
  const lineOf = (note: Message) => note.line ?? MAX_TEXT;
  const readings = boards.value.map(({ board, symbols, notes, title, end }, index, { length }) => {
    const skips = new Map<Line["skip"], Skip>();
    while (next < skipped.length && (skipped[next]!.line <= end || index === length - 1)) {
      const line = skipped[next++]!;
      const first = skips.get(line.skip);
      skips.set(
        line.skip,
        first ? { ...first, more: (first.more ?? 0) + 1 } : skipOf(line.skip!, line),
      );
    }
    const all = [...notes, ...skips.values()].sort((a, b) => lineOf(a) - lineOf(b));
    return { board, symbols, notes: all, ...(title && { title }) };
  });
  return ok(readings);
}
