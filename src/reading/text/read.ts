// The reader for whatever people paste. Every line must be a board, a row, or something that is
// skipped and told of. What cannot be read so, or can be read so in two ways, is refused.

import { MAX_TEXT, TOO_LONG } from "../../core/board-text.ts";
import { fail, mapAll, ok } from "../../core/result.ts";
import type { Dialect, Dialects, Reading } from "../dialect.ts";
import { type Read, refuse } from "../problems.ts";
import { decode } from "./decode.ts";
import { type Entry, findEntries } from "./entries.ts";
import { cutTiling, isExact, readExact, ruleAfterRows } from "./exact.ts";
import { joinObject } from "./json.ts";
import { toLines } from "./lines.ts";
import { unlist } from "./lists.ts";
import { type Found, refuseLine, skipOf, withNotes } from "./notes.ts";
import { isSaveFile, readSaveFile } from "./tatham.ts";
import { readTyped } from "./typed/read.ts";

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what give a binary file away
const CONTROL = /[\0-\x08\x0e-\x1f\x7f-\x9f]/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: some programs close a text file so
const END_OF_FILE = /[\0\x1a]$/;

export function readInput(dialects: Dialects, input: string | Uint8Array): Read<Reading[]> {
  if (input.length > MAX_TEXT) return fail(TOO_LONG);
  const [dialect] = dialects;
  const text = (typeof input === "string" ? input : decode(input)).replace(END_OF_FILE, "");
  if (CONTROL.test(text)) return refuse({ code: "not-text" });
  if (dialect.tatham?.picture?.test(text)) return refuse({ code: "no-id" });
  if (isSaveFile(text)) return readSaveFile(dialects, text);

  // Most texts are one word, and `--lines` reads them by the million.
  if (isExact(dialect, text)) {
    const read = readExact(dialects, text);
    return read.ok
      ? ok(read.value.map((board) => ({ board, symbols: dialect.symbolsOf(board), notes: [] })))
      : read;
  }

  const { lines, tiling } = cutTiling(joinObject(toLines(text)));
  const rule = ruleAfterRows(lines);
  if (rule) return refuseLine("setting", rule);
  const unlisted = unlist(lines);
  if (!unlisted.ok) return unlisted;
  const listing = findEntries(dialects, unlisted.value);
  if (!listing) return readTyped(dialect, unlisted.value, tiling);
  if (!listing.ok) return listing;
  if (tiling) return refuseLine("setting", tiling);
  const boards = mapAll(listing.value.entries, (entry) => readEntry(dialect, entry));
  return withNotes(dialect, boards.ok ? ok(boards.value.flat()) : boards, listing.value.skipped);
}

/** A board that is given exactly, or the rows in a field of JSON. */
function readEntry(dialect: Dialect, { source, line, title, unused }: Entry): Read<Found[]> {
  const fields = unused?.length ? [skipOf("field", { text: unused.join(", "), line })] : [];
  if (typeof source !== "string")
    return ok([
      { board: source, symbols: dialect.symbolsOf(source), notes: fields, title, end: line },
    ]);
  const lines = unlist(toLines(source));
  const read = lines.ok ? readTyped(dialect, lines.value) : lines;
  // Places in the text of a field mean nothing in the file, and its size was other fields.
  if (!read.ok) return fail({ ...read.error, line, column: 0 });
  return ok(
    read.value.map((reading, index) => {
      const own = reading.notes.filter((note) => !("what" in note && note.what === "size"));
      const notes = own.map((note) => (note.line ? { ...note, line } : note));
      return { ...reading, title, notes: index ? notes : [...fields, ...notes], end: line };
    }),
  );
}
