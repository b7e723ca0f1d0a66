// Words that give a board exactly, in its own IDs: board text, Tatham's IDs, and links.
import { TOO_LARGE } from "../../core/board-text.ts";
import { MAX_SIDE } from "../../core/grid.ts";
import type { AnyBoard } from "../../core/puzzle.ts";
import { fail, mapAll, ok } from "../../core/result.ts";
import type { Dialect, Dialects } from "../dialect.ts";
import { boardsOfLink } from "../links/link.ts";
import { type Read, refuse, wrongGame } from "../problems.ts";
import { type Line, slice } from "./lines.ts";
import { excerpt } from "./notes.ts";
import { withTiles } from "./spell.ts";
import { isKnownWord } from "./symbols.ts";
import { isTathamId, readTathamId } from "./tatham.ts";

/** Which suffixes there are is for the puzzle to say. */
const WITH_SUFFIX = /^([\da-z_]*\/[\da-z_/]*|[\d_]+);[a-z]{2}|^[\da-z_]+;[a-z]+=/;
const LINK =
  /^(https?:\/\/|file:|sgtpuzzles:)|^[^\s#]*(\.html#|\/#\w+[=:%])|^#(board|share|date|level|pack)=/i;
/** An ID that is no time of day, and no row after its number. */
const SURE_ID = /^\d+(x\d+[a-z\d]*[:#]..|:[\da-f]{4,},[\da-f]+$)/i;
/** Suffixes that no row of cells between semicolons could hold. */
const RULE = /; ?([a-z]{1,20}=|(wrap|lit-only|two-way|stops)\b)|(?<=[\d#.*]);on$/i;
const MAX_WORDS = 100;

const unquoted = (word: string) => word.replace(/^["'<(`]|["'>)`]{1,2}[,;.]?$/g, "");

export function isExact(dialect: Dialect, written: string): boolean {
  const word = unquoted(written);
  if (/\s/.test(word)) return false;
  if (LINK.test(word) || isTathamId(word) || WITH_SUFFIX.test(word)) return true;
  const areNames = /^[a-z]{3}/.test(word) && word.split("/").every(isKnownWord);
  const isBoardText = dialect.isBoardText?.(word) ?? /^[\da-z_/]+$/.test(word);
  return word[0] !== "/" && isBoardText && !areNames;
}

/** The words of a line that give a board in a way that no row, header or title could. */
export function exactWordsIn(text: string): string[] {
  if (!/[:;#]/.test(text)) return [];
  return text.split(/\s+/, MAX_WORDS).filter((written) => {
    const word = unquoted(written);
    if (LINK.test(word)) return /#[^#=:%]*[=:%]|^sgtpuzzles:/.test(word);
    return WITH_SUFFIX.test(word) || SURE_ID.test(word);
  });
}

/** Takes `;tiles=` and `;sideways` off the end of a text, unless they end board text. */
export function cutTiling(lines: readonly Line[]): { lines: readonly Line[]; tiling?: Line } {
  const last = lines.findLast(({ skip }) => !skip);
  const at = last?.text.search(/(;tiles=\w{1,20}|;sideways){1,2}$/) ?? -1;
  if (!last || at < 0) return { lines };
  const isWhole = (word: string) => word.includes("/") || (!lines[1] && word === last.text);
  const isInList = lines.some((line) => line !== last && !line.skip && exactWordsIn(line.text)[0]);
  if (isInList || exactWordsIn(last.text).some(isWhole)) return { lines };
  return { lines: lines.with(lines.indexOf(last), slice(last, 0, at)), tiling: slice(last, at) };
}

/** The suffixes after the last row of a typed board. Only board text may have them. */
export function ruleAfterRows(lines: readonly Line[]): Line | undefined {
  const [last, above] = lines.filter(({ skip }) => !skip).reverse();
  const at = last?.text.search(RULE) ?? -1;
  if (!last || at < 0 || /[\s"']/.test(last.text.slice(at + 2))) return undefined;
  const words = exactWordsIn(last.text);
  // The end of a row can pass for a square of cells, and the rows above it for titles.
  const sizeOf = (row: string) => row.match(/\s+/g)?.length ?? -row.length;
  const isUnderRow =
    above &&
    sizeOf(above.text) === sizeOf(last.text.slice(0, at)) &&
    exactWordsIn(above.text).length === 0;
  const isRow = words.length === 0 || (isUnderRow && !words.some((word) => word.includes("/")));
  return isRow ? slice(last, at) : undefined;
}

/** There are several boards only in the link to a pack. */
export function readExact(dialects: Dialects, written: string): Read<AnyBoard[]> {
  const word = unquoted(written);
  if (LINK.test(word)) return readUrl(dialects, word);
  const read = isTathamId(word) ? readTathamId(dialects, word) : readBoardText(dialects[0], word);
  return read.ok ? ok([read.value]) : read;
}

/** With no `/`, its cells make a square. */
function readBoardText(dialect: Dialect, written: string): Read<AnyBoard> {
  const text = withTiles(dialect, written);
  const [cells = ""] = text.split(";", 1);
  if (cells.includes("/") || text.includes(";tiles=ring")) return dialect.fromText(text);
  if (cells.length > MAX_SIDE ** 2) return fail(TOO_LARGE);
  const side = Math.sqrt(cells.length);
  if (!Number.isInteger(side)) return refuse({ code: "not-square", found: cells.length });
  const rows = cells.replace(new RegExp(`.{${side}}`, "g"), "$&/");
  return dialect.fromText(rows + text.slice(cells.length));
}

/** A link is never fetched: its board is in what follows `#`. */
function readUrl(dialects: Dialects, url: string): Read<AnyBoard[]> {
  const [own] = dialects;
  const [, address = "", fragment = ""] = /^(sgtpuzzles:\w+:|[^#]*#?)(.*)$/.exec(url) ?? [];
  const named = dialects.find(({ path }) => address.includes(`/${path}/`)) ?? own;
  const link = boardsOfLink(named === own ? dialects : [named], `#${fragment}`);
  if (!link.ok) return link;
  const later = own.laterPosition?.exec(fragment)?.[0];
  if (later && named === own) return refuse({ code: "setting", text: excerpt(later) });
  if (link.value[0]) return named === own ? mapAll(link.value, own.withOptions) : wrongGame(named);
  try {
    const id = decodeURIComponent(/(?:^|&)board=([^&]*)/.exec(fragment)?.[1] ?? fragment);
    if (!LINK.test(unquoted(id)) && /^\d|\//.test(id) && isExact(own, id))
      return readExact(dialects, id);
  } catch {
    // Only the percent decoder throws.
  }
  return refuse({ code: "bad-link" });
}
