import type { Skip } from "../words.ts";

export interface Line {
  /** Tabs at its ends are kept, since they can stand for empty cells. */
  readonly text: string;
  readonly line: number;
  readonly column: number;
  /** Rows that the text itself ties into one board, by brackets or slashes, share a group. */
  readonly group?: object | undefined;
  /** Why it holds no cells, once that is known. */
  readonly skip?: Skip["what"] | undefined;
}

const RESPELLINGS: readonly [RegExp, string][] = [
  [/[\ufeff\u200b\u200e\u200f\u2060]|\ufe0e|\ufe0f|\u20e3/g, ""],
  [/[“”]/g, '"'],
  [/[‘’]/g, "'"],
  [/[│┃║]/g, "|"],
  // What programs put around a row: long quotes, the end of a LaTeX row, the labels of R.
  [/(?<![",])"""(?![",])|'''|\\\\ ?$/gm, ""],
  [/\[(?:(\d+),|,(\d+))\](?= |$)/gm, "$1$2"],
  [/\\n(?=["'][ +,;]{0,3}$)/gm, ""],
  [/\\n/g, "/"],
];
const FULL_WIDTH = /[\uff01-\uff5e]/g;
/** The marks of a quoted reply, and space. */
const MARGIN = /^(?:[^\S\t]|>)*/;
/** A row can share its line with a fence, so only these words are taken as a language. */
const LANGUAGE = /^(te?xt|plain(text)?|[ct]sv|js(on)?|py(thon)?|md|markdown|sh|bash|console)$/;
/** `# O #` is a row, so a comment needs a word. The last is a spreadsheet naming its separator. */
const COMMENT = /^(#+\s.*\p{L}{2}|"?sep=)|(?<=^|\s)(\/\/|#\s\p{L}{2})/u;
/** Words before a board on the same line, as in `Level 3: 110/100/001`. */
const LEAD = /^(\p{L}[\p{L}\d #]{0,40}[:=] ?|(\d+[.):]|[-*•]) )(?=(\w{3,100}\/){2}[\w/]+$)/u;
const SENTENCE = /\p{L}{2}[\s!?:.]/u;

/** One spelling for what looks the same. A symbol that is given apart from its board needs it too. */
export const respell = (text: string): string =>
  RESPELLINGS.reduce((all, [from, to]) => all.replace(from, to), text)
    .replace(FULL_WIDTH, (character) => character.normalize("NFKC"))
    .normalize();

export function toLines(text: string): Line[] {
  const plain = respell(text);
  const hasFences = /```[^`]+```/.test(plain);
  const lines: Line[] = [];
  let isFenced = false;
  let isQuoted = false;
  for (const [index, raw] of plain.split(/\r\n?|[\n\f\u2028\u2029]/).entries()) {
    if (!raw) continue;
    const [margin] = MARGIN.exec(raw)!;
    if (margin.includes(">") && !isQuoted)
      lines.push({ text: ">", line: index + 1, column: 1, skip: "margin" });
    isQuoted ||= margin.includes(">");

    let end = raw.length;
    while (end > margin.length && /[^\S\t]/.test(raw[end - 1]!)) end--;
    let line = { text: raw.slice(margin.length, end), line: index + 1, column: margin.length + 1 };
    const isTalk = hasFences && !isFenced && SENTENCE.test(raw) && !raw.includes("```");
    if (/^`|`$|^~~~/.test(line.text)) {
      if (line.text.split("```").length % 2 === 0) isFenced = !isFenced;
      line = unfenced(line);
    }
    const lead = LEAD.exec(line.text)?.[0].length;
    if (lead && !isTalk) {
      lines.push({ ...slice(line, 0, lead), skip: "title" });
      line = slice(line, lead);
    }
    const comment = COMMENT.exec(line.text)?.index;
    const [content, remark] = comment === undefined ? [line] : cut(line, comment);
    if (content.text) lines.push(isTalk ? { ...content, skip: "title" } : content);
    if (remark) lines.push({ ...remark, skip: "comment" });
  }
  return lines;
}

const cut = (line: Line, at: number): [Line, Line] => [slice(line, 0, at), slice(line, at)];

function unfenced(line: Line): Line {
  const start = /^(`+|~~~|)/.exec(line.text)![0].length;
  const inner = slice(line, start, line.text.replace(/`{1,3}$/, "").length);
  return start === 3 && LANGUAGE.test(inner.text) ? { ...inner, text: "" } : inner;
}

/** A part of a line, without the space around it. */
export function slice({ text, line, column }: Line, start: number, end = text.length): Line {
  const part = text.slice(start, end);
  const indent = part.length - part.trimStart().length;
  return { text: part.trim(), line, column: column + start + indent };
}
