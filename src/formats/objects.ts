// JSON with objects in it: the library's board, the command's lines, and files of levels.
import { checkWhole } from "../core/check.ts";
import { MAX_SIDE } from "../core/grid.ts";
import { fail, ok, type Result } from "../core/result.ts";
import type { Board, BoardObject, GameId } from "../games/board.ts";
import { GAME_IDS } from "../games/puzzles.ts";
import { dialectOf } from "./dialects.ts";
import type { Problem } from "./problems.ts";
import { excerpt, type Line } from "./unwrap.ts";

/** A board, or the text of one or more, with what stood beside it. */
export interface Entry {
  readonly source: Board | string;
  readonly title?: string | undefined;
  /** The names of the fields that were not used. */
  readonly unused: readonly string[];
}

type Fields = Record<string, unknown>;

const MAX_DEPTH = 6;
/** In order of preference. */
const BOARD_KEYS = [
  "board",
  "grid",
  "cells",
  "lights",
  "matrix",
  "puzzle",
  "tiles",
  "rows",
  "state",
  "boards",
  "levels",
  "puzzles",
  "value",
  "data",
];
const SIZE_KEYS = /^(width|w|col(umn)?s|height|h|rows|size|n)$/;
const OBJECT = /\{\s*["']?\w[\w -]*["']?\s*:/;

const isObject = (value: unknown): value is Fields => typeof value === "object" && value !== null;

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
  if (first < 0 || last <= first) return lines;
  const inner = lines.slice(first, last + 1);
  const text = inner.map((line) => (line.skip ? "" : line.text.trim())).join("");
  if (!toJson(text)) return lines;
  return [
    ...lines.slice(0, first),
    { ...lines[first]!, text },
    ...inner.filter(({ skip }) => skip),
    ...lines.slice(last + 1),
  ];
}

/** The boards in a value, in order. */
export function entriesOf(game: GameId, value: unknown, depth = 0): Result<Entry[], Problem> {
  if (depth > MAX_DEPTH || !(isObject(value) || typeof value === "string"))
    return fail({ code: "bad-list" });
  if (typeof value === "string") return ok([{ source: value, unused: [] }]);
  if (Array.isArray(value) && !value.some((item) => isObject(item) && !Array.isArray(item))) {
    const isShallow = !value.flat(2).some(isObject);
    return isShallow
      ? ok([{ source: JSON.stringify(value), unused: [] }])
      : fail({ code: "bad-list" });
  }
  const named = GAME_IDS.find((each) => each === value.game);
  if (named && named !== game) return fail({ code: "wrong-game", game: named });
  if (!named && "game" in value && "cells" in value)
    return fail({ code: "bad-field", field: "game" });
  if (named && "cells" in value && "width" in value)
    return boardOf(value as unknown as BoardObject);

  const keys = Object.keys(value);
  const holds = (key: string) =>
    isObject(value[key]) ||
    (typeof value[key] === "string" && /[/:]|^[^\sa-z]{4,}$/i.test(value[key]));
  const known = BOARD_KEYS.find(holds);
  const used = Array.isArray(value)
    ? keys
    : known
      ? [known]
      : keys.filter((key) => isObject(value[key]));
  const { setting } = dialectOf(game);
  const rule = keys.find(
    (key) =>
      value[key] &&
      setting.test(`${key}: ${key === known || isObject(value[key]) ? "1" : value[key]}`),
  );
  if (rule) return fail({ code: "setting", text: excerpt(rule) });
  if (used.length === 0)
    return fail({ code: "row" in value || "x" in value ? "coordinates" : "empty" });

  const size = sizeOf(value);
  const unused = Array.isArray(value)
    ? []
    : keys.filter(
        (key) => (known ? key !== known : !isObject(value[key])) && !(size && SIZE_KEYS.test(key)),
      );
  const name = [value.name, value.title, value.date, value.level].find(
    (each) => each && !isObject(each),
  );
  const entries: Entry[] = [];
  for (const key of used) {
    const inner = entriesOf(game, value[key], depth + 1);
    if (!inner.ok) return inner;
    for (const { source, title, unused: own } of inner.value) {
      entries.push({
        source:
          size && typeof source === "string" && !/^\[\[[["]/.test(source) && !/[/:]/.test(source)
            ? `${size}\n${source}`
            : source,
        title: title ?? (name ? `${name}` : known || Array.isArray(value) ? undefined : key),
        unused: entries.length === 0 ? [...unused, ...own] : own,
      });
    }
  }
  return ok(entries);
}

/** As a size line gives it. */
function sizeOf(fields: Fields): string | undefined {
  const number = (...keys: string[]) => keys.map((key) => fields[key]).find(Number.isInteger);
  const width = number("width", "w", "cols", "columns", "size");
  const height = number("height", "h", "rows", "size");
  return width && height ? `${width}x${height}` : undefined;
}

function boardOf(object: BoardObject): Result<Entry[], Problem> {
  try {
    checkWhole("board.width", object.width, 1, MAX_SIDE);
    checkWhole("board.height", object.height, 1, MAX_SIDE);
    return ok([{ source: dialectOf(object.game).fromObject(object), unused: [] }]);
  } catch (error) {
    const [, field = "cells"] =
      /(?:board\.|has no field ")(\w+)/.exec((error as Error).message) ?? [];
    return fail({ code: "bad-field", field });
  }
}
