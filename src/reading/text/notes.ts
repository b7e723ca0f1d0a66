import { MAX_TEXT } from "../../core/board-text.ts";
import { ok } from "../../core/result.ts";
import type { Dialect, Reading } from "../dialect.ts";
import type { Message, Read } from "../problems.ts";
import { printable, refuse } from "../problems.ts";
import type { Skip } from "../words.ts";
import type { Line } from "./lines.ts";

/** A board, and the last line that belongs to it. */
export type Found = Omit<Reading, "title"> & { title: string | undefined; end: number };

/** Board text beside other words. A date has shorter rows. */
const HOLDS_BOARD = /(?<![\w/])([\d_]{3,100}\/){2}[\d_]{3}|^[\d_]+\/[\d_/]*;/;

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
  const lost = skipped.find(({ skip, text }) => skip === "title" && HOLDS_BOARD.test(text));
  if (lost) return refuseLine("stray-line", lost);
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

const MAX_QUOTE = 60;

/** Enough of a text to know it by. */
export const excerpt = (text: string): string =>
  printable(
    text.length > MAX_QUOTE ? `${[...text.slice(0, MAX_QUOTE)].slice(0, -1).join("")}…` : text,
  );

export function skipOf(what: Skip["what"], { text, line }: Pick<Line, "text" | "line">): Skip {
  return { code: "skipped", what, text: excerpt(text.trim()), line };
}

export const refuseLine = (code: "stray-line" | "setting", { text, line }: Line) =>
  refuse({ code, text: excerpt(text), line });

const TILING = /\b(tiles|tiling|sideways)["']?\s?[:=]\s?["']?(tri|hex|ring|true)/i;

/** Whether a line would change the puzzle, if it were read. */
export const isSetting = ({ setting }: Dialect, text: string): boolean =>
  TILING.test(text) || !!setting?.test(text);
