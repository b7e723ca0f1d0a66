// Takes the packaging off a pasted board, and leaves lines that remember where they stood.
import { fail, ok, type Result } from "../core/result.ts";
import type { Problem } from "./problems.ts";

export interface Line {
  readonly text: string;
  readonly line: number;
  readonly column: number;
  /** The text marks this as a row, so even alone it is not folded into a square. */
  readonly isRow?: boolean;
}

const INVISIBLE = /[\ufeff\u200b\u200e\u200f\u2060]|\ufe0e|\ufe0f/g;
const FULL_WIDTH = /[\uff01-\uff5e]/g;
/** A row can share its line with a fence, so only these words are taken as a language. */
const OPENING_FENCE = /^```(te?xt|plain(text)?|[ct]sv|js(on)?|py(thon)?|md|markdown)?$|^`+|^~~~$/;
/** `# O #` is a row, so a comment needs a word. */
const COMMENT = /^(#+|\/\/)\s.*\p{L}{2}/u;
/** No cells, or the line with which a spreadsheet names its separator. */
const FILLER = /^[\s,;|"]*$|^"?sep=/;

export function toLines(text: string): Line[] {
  const lines = text
    .replace(INVISIBLE, "")
    .replace(/[“”]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(FULL_WIDTH, (character) => character.normalize("NFKC"))
    .normalize()
    .split(/\r\n?|[\n\u2028\u2029]/)
    .flatMap((raw, index) => {
      const line = slice({ text: raw, line: index + 1, column: 1 }, 0, raw.length);
      return FILLER.test(line.text) || COMMENT.test(line.text) ? [] : [line];
    });
  return unfenced(lines);
}

/** A part of a line, without the space around it. */
export function slice({ text, line, column }: Line, start: number, end: number): Line {
  const part = text.slice(start, end);
  const indent = part.length - part.trimStart().length;
  return { text: part.trim(), line, column: column + start + indent };
}

/** What surrounds a single block of code is talk about it. */
function unfenced(lines: readonly Line[]): Line[] {
  const fences = lines.flatMap(({ text }, index) => (/^```|```$|^~~~$/.test(text) ? [index] : []));
  const inside = fences.length === 2 ? lines.slice(fences[0], fences[1]! + 1) : lines;
  return inside
    .map((line) => {
      if (!/^`|`$|^~~~$/.test(line.text)) return line;
      const start = OPENING_FENCE.exec(line.text)?.[0].length ?? 0;
      return slice(line, start, line.text.replace(/`{1,3}$/, "").length);
    })
    .filter(({ text }) => text);
}

/** The ID or the board text in a link, in quotes or in the command's JSON; else the text itself. */
export function unwrapId(text: string): Result<string, Problem> {
  const inner = (/^"([^"]*)"$/.exec(text) ?? /^\{.*"board": ?"([^"]*)"/.exec(text))?.[1] ?? text;
  if (!/^(https?:\/\/|file:|sgtpuzzles:)|^[^\s#]*(\.html|\/)#\S*[=:%]/i.test(inner))
    return ok(inner);
  const payload = /^(?:sgtpuzzles:\w+:|[^#]*#)(.+)$/.exec(inner)?.[1] ?? "";
  try {
    const id = decodeURIComponent(/(?:^|&)board=([^&]*)/.exec(payload)?.[1] ?? payload);
    return /^\d/.test(id) || id.includes("/") ? ok(id) : fail({ code: "bad-link" });
  } catch {
    return fail({ code: "bad-link" });
  }
}
