// A pack as the code in its link. docs/levels.md has the format.
import type { AnyBoard, Puzzle } from "../../core/puzzle.ts";
import { fail, ok, type Result } from "../../core/result.ts";
import { type BitReader, count, fixed, sealed, text, unsealed } from "./bits.ts";
import { tidyName } from "./name.ts";
import { LONGEST_TITLE } from "./pack-head.ts";

export interface Pack<B extends AnyBoard> {
  readonly title: string;
  readonly boards: readonly B[];
}

export type PackProblem = "damaged" | "newer" | "oversized" | "other-game";

/**
 * The title is in code points, and the rest in characters. A message with a pack's link must fit what
 * Discord takes, so a code that is `made` leaves room for the words, the site and a result. Any up to
 * `code` is read.
 */
export const PACK_LIMITS = {
  boards: 24,
  title: LONGEST_TITLE,
  message: 2000,
  made: 1700,
  code: 4000,
};

const VERSION = 1;

const widthFor = (symbols: number) => Math.max(1, symbols - 1).toString(2).length;

/** The rows use few symbols, so each takes few bits. */
function writeBoard(boardText: string): string {
  const [rows = "", ...suffixes] = boardText.split(";");
  const alphabet = [...new Set(rows)].join("");
  const width = widthFor(alphabet.length);
  const symbols = [...rows].map((symbol) => fixed(alphabet.indexOf(symbol), width));
  return [text(alphabet), count(rows.length), ...symbols, text(suffixes.join(";"))].join("");
}

function readBoard(bits: BitReader): string {
  const alphabet = bits.text();
  const symbol = () => alphabet[bits.fixed(widthFor(alphabet.length))] ?? "?";
  const rows = Array.from({ length: bits.count(PACK_LIMITS.code * 6) }, symbol).join("");
  return [rows, bits.text()].filter(Boolean).join(";");
}

/** The code may be past the limits, which `isOversized` tells. */
export function writePack<B extends AnyBoard>(
  puzzle: Puzzle<B>,
  { title, boards }: Pack<B>,
): string {
  const head = text(puzzle.id) + text(tidyName(title, PACK_LIMITS.title)) + count(boards.length);
  const body = boards.map((board) => writeBoard(puzzle.toText(board))).join("");
  return `${VERSION}.${sealed(head + body)}`;
}

/** With room for the longest title, so that typing one never overfills a pack. */
export function isOversized<B extends AnyBoard>(puzzle: Puzzle<B>, boards: readonly B[]): boolean {
  if (boards.length > PACK_LIMITS.boards) return true;
  const title = "🎁".repeat(PACK_LIMITS.title);
  return writePack(puzzle, { title, boards }).length > PACK_LIMITS.made;
}

/** What follows `#pack=`, less whatever a chat app has added: a code ends in a letter or a digit. */
export function packCodeIn(fragment: string): string | undefined {
  const written = /^#pack=(\w*(?:\.[\w-]*)?)/.exec(fragment)?.[1];
  return written?.slice(0, [...written].findLastIndex((last) => /[a-z\d]/i.test(last)) + 1);
}

export function readPack<B extends AnyBoard>(
  puzzle: Puzzle<B>,
  code: string,
): Result<Pack<B>, PackProblem> {
  const [version, body = ""] = code.split(".");
  if (Number(version) > VERSION) return fail("newer");
  if (code.length > PACK_LIMITS.code) return fail("oversized");
  const read = unsealed(body, (bits) => {
    const [game, title, length] = [bits.text(), bits.text(), bits.count(PACK_LIMITS.code)];
    return { game, title, texts: Array.from({ length }, () => readBoard(bits)) };
  });
  if (version !== `${VERSION}` || !read) return fail("damaged");
  if (read.game !== puzzle.id) return fail("other-game");
  if (read.texts.length > PACK_LIMITS.boards) return fail("oversized");
  const boards = read.texts.map(puzzle.fromText).flatMap((board) => (board.ok ? board.value : []));
  if (boards.length < read.texts.length) return fail("damaged");
  return ok({ title: tidyName(read.title, PACK_LIMITS.title), boards });
}
