// The game IDs and save files of Simon Tatham's Portable Puzzle Collection.
import { TOO_LARGE } from "../../core/board-text.ts";
import { MAX_SIDE } from "../../core/grid.ts";
import type { AnyBoard } from "../../core/puzzle.ts";
import { fail, ok } from "../../core/result.ts";
import type { Dialects, Reading } from "../dialect.ts";
import { type Read, refuse, type SharedMessage, wrongGame } from "../problems.ts";
import { excerpt } from "./notes.ts";

const ID = /^(\d+)(?:x(\d+))?(?:[cmr]\d*){0,2}([:#])(\S+)$/i;
const BARE_PARAMS = /^\d{1,3}(x\d{1,3}(c\d{0,2}|r)?(m\d{1,2})?|c\d{1,2}m\d{1,2})$/;

/** Whether a word is meant as an ID, even one that holds no board. */
export const isTathamId = (word: string): boolean => ID.test(word) || BARE_PARAMS.test(word);

export function readTathamId([own, ...others]: Dialects, id: string): Read<AnyBoard> {
  const [, width, height = width, mark, description = ""] = ID.exec(id) ?? [];
  if (mark !== ":") return refuse(mark ? { code: "seed-id" } : { code: "no-id" });
  const size = { width: Number(width), height: Number(height) };
  if (size.width > MAX_SIDE || size.height > MAX_SIDE) return fail(TOO_LARGE);
  if (size.width * size.height === 0) return refuse({ code: "bad-id" });
  const board = own.tatham?.read(size, description) ?? refuse({ code: "bad-id" });
  if (board.ok) return own.withOptions(board.value);
  const other = others.find(({ tatham }) => tatham?.read(size, description).ok);
  return other ? wrongGame(other) : board;
}

/** Refuses a part of an ID that lacks its due length. */
export function checkLength(part: "grid" | "matrix", { length: found }: string, expected: number) {
  return found === expected ? undefined : refuse({ code: "id-length", part, expected, found });
}

export const isSaveFile = (text: string): boolean => /^\ufeff?SAVEFILE:\d/m.test(text);

/** The starting board of a save file, whose lines are `KEY:length:value`. */
export function readSaveFile(dialects: Dialects, text: string): Read<Reading[]> {
  const values = new Map<string, string>();
  for (const [index, raw] of text.split(/\r\n?|\n/).entries()) {
    const [, key, length, value = ""] = /^([A-Z]{2,8}) {0,6}:(\d+):(.*)$/.exec(raw.trim()) ?? [];
    if (/^(```\w*)?$/.test(raw.trim())) continue;
    const isRepeat = key === "DESC" && values.has(key);
    if (!key || isRepeat || value.length !== Number(length))
      return refuse({ code: "bad-save", line: index + 1 });
    values.set(key, value);
  }
  const [name, params, description] = ["GAME", "CPARAMS", "DESC"].map((key) => values.get(key));
  if (!name || !params || !description) return refuse({ code: "bad-save" });
  const saved = dialects.find(({ tatham }) => tatham?.name === name);
  if (!saved) return refuse({ code: "other-save", name: excerpt(name) });
  if (saved !== dialects[0]) return wrongGame(saved);
  const read = readTathamId(dialects, `${params}:${description}`);
  const notes: SharedMessage[] = values.has("MOVE") ? [{ code: "moves-ignored" }] : [];
  return read.ok ? ok([{ board: read.value, symbols: saved.symbolsOf(read.value), notes }]) : read;
}
