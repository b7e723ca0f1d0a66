// Lists as programs write them: `[[0, 1], [1, 0]]`, `grid = ((0, 1), (1, 0))`, `["01", "10"]`.
import { fail, ok, type Result } from "../core/result.ts";
import type { Problem } from "./problems.ts";
import { type Line, slice } from "./unwrap.ts";

const MAX_DEPTH = 3;

/** The brackets of a text that is a list. A start cell, as in `3[3]1`, does not make one. */
function bracketsOf(text: string): string | undefined {
  if (/\[\s*\[|\[[^[\]]*[,;]|\[\s*["']|^\[[^[\]\n]*\],?(\n\[[^[\]\n]*\],?)*$/.test(text)) {
    return text.includes("]") && !/[\]})][\s,;]*$/.test(text.slice(-20)) ? undefined : "[]";
  }
  if (/\(\s*\(/.test(text)) return "()";
  return /\{\s*\{/.test(text) ? "{}" : undefined;
}

/** Gives a line for each innermost list. A text that is not a list is left as it is. */
export function unlist(lines: readonly Line[]): Result<readonly Line[], Problem> {
  const text = lines.map((line) => line.text).join("\n");
  const [open, close] = bracketsOf(text) ?? "";
  if (!open) return ok(lines);

  const lists: Line[] = [];
  const first = text.indexOf(open);
  let offset = 0;
  let depth = 0;
  let opened: { at: Line; index: number } | undefined;
  for (const source of lines) {
    for (let index = 0; index < source.text.length; index++, offset++) {
      if (offset < first) continue;
      const character = source.text[index]!;
      let isStray = false;
      if (character === open) {
        isStray = ++depth > MAX_DEPTH || (!!opened && text.slice(opened.index, offset).trim() > "");
        opened = { at: slice(source, index + 1, index + 1), index: offset + 1 };
      } else if (character === close) {
        isStray = --depth < 0;
        if (opened) lists.push(listLine(text.slice(opened.index, offset), opened.at, depth > 0));
        opened = undefined;
      } else {
        isStray = !opened && !(depth > 0 ? /[\s,]/ : /[\s,;)}]/).test(character);
      }
      if (isStray) {
        return fail({ code: "bad-list", line: source.line, column: source.column + index });
      }
    }
    offset++;
  }
  return depth === 0 ? ok(lists) : fail({ code: "bad-list", line: lines.at(-1)!.line });
}

function listLine(items: string, at: Line, isRow: boolean): Line {
  return { ...slice({ ...at, text: items.replaceAll("\n", " ") }, 0, items.length), isRow };
}
