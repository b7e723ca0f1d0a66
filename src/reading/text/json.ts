// JSON with objects in it: the library's board, the command's lines, and files of levels.
import { TOO_LARGE } from "../../core/board-text.ts";
import { checkSize } from "../../core/check.ts";
import { MAX_SIDE } from "../../core/grid.ts";
import type { AnyBoard } from "../../core/puzzle.ts";
import { fail, mapAll, ok } from "../../core/result.ts";
import type { Dialect, Dialects } from "../dialect.ts";
import { type Read, refuse, wrongGame } from "../problems.ts";
import type { Line } from "./lines.ts";
import { excerpt, isSetting } from "./notes.ts";

/** A board, or the text of one or more, with what stood beside it. */
export interface Source {
  readonly source: AnyBoard | string;
  readonly title?: string | undefined;
  /** The names of the fields that were not used. */
  readonly unused?: readonly string[] | undefined;
}

type Fields = Record<string, unknown>;

const MAX_DEPTH = 6;
/** In order of preference. */
const BOARD_KEYS =
  "board grid cells lights matrix puzzle tiles rows state boards levels puzzles value data".split(
    " ",
  );
const SIZE_KEYS = /^(width|w|col(umn)?s|height|h|rows|size|n)$/;
const OBJECT = /\{\s*["']?\w[\w -]*["']?\s*:/;

const isObject = (value: unknown): value is Fields => typeof value === "object" && value !== null;
const isExactText = (value: unknown) => typeof value === "string" && /[/:]/.test(value);

/** The value of a text that is JSON with an object in it, or such an object as a console prints it. */
export function toJson(text: string): Fields | undefined {
  if (!/^[[{]/.test(text) || !OBJECT.test(text)) return undefined;
  const strict = text
    .replaceAll("'", '"')
    .replace(/([{,]\s*)(\w+):/g, '$1"$2":')
    .replace(/\b(True|False)\b/g, (word) => word.toLowerCase())
    .replace(/,(\s*[\]}])/g, "$1");
  for (const each of [text, strict]) {
    try {
      return JSON.parse(each);
    } catch {
      // The next spelling may do.
    }
  }
  return undefined;
}

/** Puts an object that is spread over several lines on one. */
export function joinObject(lines: readonly Line[]): readonly Line[] {
  const first = lines.findIndex(({ text, skip }) => !skip && /^\s*[[{]/.test(text));
  const last = lines.findLastIndex(({ text, skip }) => !skip && /[\]}]\s*$/.test(text));
  const inner = first < 0 ? [] : lines.slice(first, last + 1);
  const text = inner.map((line) => (line.skip ? "" : line.text.trim())).join("");
  if (inner.length < 2 || !toJson(text)) return lines;
  const joined = [{ ...inner[0]!, text }, ...inner.filter(({ skip }) => skip)];
  return [...lines.slice(0, first), ...joined, ...lines.slice(last + 1)];
}

/** The boards in a value, in order. */
export function sourcesIn(dialects: Dialects, value: unknown, depth = 0): Read<Source[]> {
  if (typeof value === "string") return ok([{ source: value }]);
  if (depth > MAX_DEPTH || !isObject(value)) return refuse({ code: "bad-list" });
  if (!Array.isArray(value)) return sourcesInFields(dialects, value, depth);
  const isBoard = (item: unknown) => isObject(item) && !Array.isArray(item);
  if (value.some(isBoard) || (value[0] && value.every(isExactText))) {
    const all = mapAll(value, (item) => sourcesIn(dialects, item, depth + 1));
    return all.ok ? ok(all.value.flat()) : all;
  }
  return value.flat(2).some(isObject)
    ? refuse({ code: "bad-list" })
    : ok([{ source: JSON.stringify(value) }]);
}

function sourcesInFields(dialects: Dialects, fields: Fields, depth: number): Read<Source[]> {
  const [own] = dialects;
  const named = dialects.find(({ puzzle }) => puzzle.id === fields.game);
  if (named && named !== own) return wrongGame(named);
  if (!named && "game" in fields && "cells" in fields)
    return refuse({ code: "bad-field", field: "game" });
  if (named && "cells" in fields && "width" in fields) return boardOf(own, fields as never);

  const keys = Object.keys(fields);
  const holds = (value: unknown) =>
    isObject(value) || (typeof value === "string" && /[/:]|^[^\sa-z]{4,}$/i.test(value));
  const known = BOARD_KEYS.find((key) => holds(fields[key]));
  const used = known ? [known] : keys.filter((key) => isObject(fields[key]));
  const shown = (key: string) =>
    `${key}: ${key === known || isObject(fields[key]) ? 1 : fields[key]}`;
  const rule = keys.find((key) => fields[key] && isSetting(own, shown(key)));
  if (rule) return refuse({ code: "setting", text: excerpt(rule) });
  if (!used[0])
    return refuse("row" in fields || "x" in fields ? { code: "coordinates" } : { code: "empty" });

  const size = sizeLine(fields);
  const unused = keys.filter(
    (key) => (known ? key !== known : !isObject(fields[key])) && !(size && SIZE_KEYS.test(key)),
  );
  const name = [fields.name, fields.title, fields.date, fields.level].find(
    (each) => each && !isObject(each),
  );
  const sources: Source[] = [];
  for (const key of used) {
    const inner = sourcesIn(dialects, fields[key], depth + 1);
    if (!inner.ok) return inner;
    for (const { source, title, unused: below = [] } of inner.value) {
      const isFlat = typeof source === "string" && !/^\[\[[["]|[/:]/.test(source);
      sources.push({
        source: isFlat ? size + source : source,
        title: title ?? (name ? `${name}` : known ? undefined : key),
        unused: sources[0] ? below : [...unused, ...below],
      });
    }
  }
  return ok(sources);
}

function sizeLine(fields: Fields): string {
  const number = (...keys: string[]) => keys.map((key) => fields[key]).find(Number.isInteger);
  const width = number("width", "w", "cols", "columns", "size");
  const height = number("height", "h", "rows", "size");
  return width && height ? `${width}x${height}\n` : "";
}

function boardOf(dialect: Dialect, object: AnyBoard): Read<Source[]> {
  try {
    if (object.width > MAX_SIDE || object.height > MAX_SIDE) return fail(TOO_LARGE);
    checkSize(object);
    const read = dialect.withOptions(dialect.fromObject(object));
    return read.ok ? ok([{ source: read.value }]) : read;
  } catch (error) {
    const [, field = "cells"] = /(?:board\.|has no field ")(\w+)/.exec(`${error}`) ?? [];
    return refuse({ code: "bad-field", field });
  }
}
