// A text in which each board takes one line, among titles: board text, IDs, links or JSON.
import { fail, mapAll, ok } from "../../core/result.ts";
import type { Dialects } from "../dialect.ts";
import { type Read, refuse } from "../problems.ts";
import { exactWordsIn, isExact, readExact } from "./exact.ts";
import { type Source, sourcesIn, toJson } from "./json.ts";
import type { Line } from "./lines.ts";
import { excerpt, refuseLine } from "./notes.ts";

export type Entry = Source & { readonly line: number };

/** A title needs a word, so that no row of a grid is taken for one. */
const TITLE = /^(?!\w+\/\S*$)(.*(\p{L}{2}.*[\s:]|\p{L}\p{Ll}{2})|\d+[.):]$)/u;

/** Nothing, if it is not such a text. */
export function findEntries(dialects: Dialects, lines: readonly Line[]) {
  const content = lines.filter(({ skip }) => !skip);
  // On several lines, a row of one cell, as in `1/2/3`, is more likely a cell.
  const isPlain = ({ text, group, skip }: Line) =>
    !group && !skip && (!content[1] || /^[^/]{2,}\/[^/]/.test(text)) && isExact(dialects[0], text);
  const isSure = ({ text }: Line) => exactWordsIn(text).length > 0 || !!toJson(text);
  if (content.length === 0 || !(content.some(isSure) || content.every(isPlain))) return undefined;
  // A board that is broken over lines goes on after its `/`.
  const broken = content
    .slice(0, -1)
    .find((line) => line.text.endsWith("/") && isPlain(line) && !isSure(line));
  if (broken) return refuse({ code: "one-or-several", count: content.length, line: broken.line });

  const entries: Entry[] = [];
  const skipped: Line[] = [];
  let title: string | undefined;
  for (const each of lines) {
    const { text, line, skip } = each;
    const json = skip ? undefined : toJson(text);
    const words = json || isPlain(each) ? [text] : skip === "comment" ? [] : exactWordsIn(text);
    const rest = words.reduce((left, word) => left.replace(word, ""), text).trim();
    if (words.length > 0 ? /[\p{L}\d]/u.test(rest) : rest) {
      if (!skip && !TITLE.test(rest.slice(0, 200))) return refuseLine("stray-line", each);
      skipped.push({ ...each, text: rest, skip: skip ?? "title" });
      if (skip !== "margin") title = rest;
    }
    const sources = json ? sourcesIn(dialects, json) : ok(words.map((source) => ({ source })));
    const read = sources.ok ? mapAll(sources.value, (one) => resolve(dialects, one)) : sources;
    if (!read.ok) return lines[1] || json ? fail({ ...read.error, line }) : read;
    for (const { source, unused, title: name = title } of read.value.flat()) {
      entries.push({ source, unused, title: name && excerpt(name), line });
      title = undefined;
    }
  }
  return ok({ entries, skipped });
}

/** Reads a source that is exact. Rows are left for the later steps. */
function resolve(dialects: Dialects, each: Source): Read<Source[]> {
  if (typeof each.source !== "string" || !isExact(dialects[0], each.source)) return ok([each]);
  const boards = readExact(dialects, each.source);
  return boards.ok ? ok(boards.value.map((source) => ({ ...each, source }))) : boards;
}
