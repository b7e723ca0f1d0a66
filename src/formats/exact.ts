// Lines that give a board exactly, in its own IDs: board text, Tatham's IDs, and links.
import { TOO_LARGE } from "../core/board-text.ts";
import { MAX_SIDE, range } from "../core/grid.ts";
import { fail, ok, type Result } from "../core/result.ts";
import type { Board, GameId } from "../games/board.ts";
import { GAME_IDS } from "../games/puzzles.ts";
import { toText } from "./board-text.ts";
import type { ReadOptions } from "./dialect.ts";
import { dialectOf } from "./dialects.ts";
import { readLink } from "./link.ts";
import type { Problem } from "./problems.ts";
import { fromTathamId, isTathamId } from "./tatham.ts";
import { isKnownWord } from "./vocabulary.ts";

type Read = Result<Board, Problem>;

/** Which suffixes there are is for the puzzle to say. */
const WITH_SUFFIX = /^([\da-z_]*\/[\da-z_/]*|[\d_]+);[a-z]{2}|^[\da-z_]+;[a-z]+=/;
const LINK =
  /^(https?:\/\/|file:|sgtpuzzles:)|^[^\s#]*(\.html#|\/#\w+[=:%])|^#(board|share|date|level|pack)=/i;
const LINK_PROBLEMS = {
  damaged: { code: "damaged-link" },
  newer: { code: "newer-link" },
  oversized: { code: "oversized-link" },
} as const;

/** An ID that is no time of day, and no row after its number. */
const SURE_ID = /^\d+(x\d+[a-z\d]*[:#]..|:[\da-f]{4,},[\da-f]+$)/i;
const MAX_WORDS = 100;

export const unquoted = (word: string): string => word.replace(/^["'<(`]|["'>)`]{1,2}[,;.]?$/g, "");

/** The words of a line that give a board in a way that no row, header or title could. */
export function exactWordsIn(text: string): string[] {
  if (!/[:;#]/.test(text)) return [];
  return text.split(/\s+/, MAX_WORDS).filter((written) => {
    const word = unquoted(written);
    if (LINK.test(word)) return /#[^#=:%]*[=:%]|^sgtpuzzles:/.test(word);
    return WITH_SUFFIX.test(word) || SURE_ID.test(word);
  });
}

/** The board of a word, if the word has one of these forms. */
export function readExact(game: GameId, word: string, options: ReadOptions): Read | undefined {
  if (LINK.test(word)) return readUrl(game, word, options);
  if (isTathamId(word)) return withOptions(fromTathamId(game, word), options);
  const dialect = dialectOf(game);
  if (!WITH_SUFFIX.test(word) && (word[0] === "/" || !dialect.isBoardText(word, options)))
    return undefined;
  const [body = ""] = word.split(";", 1);
  if (/^[a-z]{3}/.test(body) && body.split("/").every(isKnownWord)) return undefined;
  if (body.includes("/")) return dialect.fromText(word, options);

  if (body.length > MAX_SIDE ** 2) return fail(TOO_LARGE);
  const side = Math.sqrt(body.length);
  if (!Number.isInteger(side)) return fail({ code: "not-square", found: body.length });
  const rows = range(side).map((row) => `${body.slice(row * side, (row + 1) * side)}/`);
  return dialect.fromText(rows.join("") + word.slice(body.length), options);
}

/** Options work on board text, so a board that came another way goes through its text. */
export function withOptions(read: Read, options: ReadOptions): Read {
  if (!read.ok || !(options.start || options.states)) return read;
  return dialectOf(read.value.game).fromText(toText(read.value), options);
}

/** The boards of a link to a whole pack, as a line of JSON each. Any other text stays as it is. */
export function unpacked(game: GameId, text: string): string {
  const [, fragment] = /^\s*[^\s#]*(#pack=\S*)\s*$/.exec(text) ?? [];
  const link = fragment ? readLink(game, fragment) : undefined;
  if (!link?.ok || link.value.length < 2) return text;
  return link.value.map((board) => JSON.stringify({ board: toText(board) })).join("\n");
}

/** A link is never fetched: its board is in what follows `#`. */
function readUrl(game: GameId, url: string, options: ReadOptions): Read {
  const [, address = "", fragment = ""] = /^(sgtpuzzles:\w+:|[^#]*#?)(.*)$/.exec(url) ?? [];
  const named = GAME_IDS.find((each) => address.includes(`/${dialectOf(each).path}/`));
  const link = readLink(named ?? game, `#${fragment}`);
  if (!link.ok)
    return fail(typeof link.error === "string" ? LINK_PROBLEMS[link.error] : link.error);
  const [board, ...others] = link.value;
  if (others.length) return fail({ code: "several-boards", count: others.length + 1 });
  if (board)
    return board.game === game
      ? withOptions(ok(board), options)
      : fail({ code: "wrong-game", game: board.game });
  try {
    const id = decodeURIComponent(/(?:^|&)board=([^&]*)/.exec(fragment)?.[1] ?? fragment);
    return (
      (!LINK.test(id) && /^\d|\//.test(id) && readExact(game, id, options)) ||
      fail({ code: "bad-link" })
    );
  } catch {
    return fail({ code: "bad-link" });
  }
}
