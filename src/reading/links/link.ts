// The boards in any link. A game page reads its own with address.ts and share.ts.
import { MAX_TEXT, TOO_LONG } from "../../core/board-text.ts";
import type { AnyBoard } from "../../core/puzzle.ts";
import { fail, ok } from "../../core/result.ts";
import type { Dialects } from "../dialect.ts";
import { type Read, refuse, type SharedMessage, wrongGame } from "../problems.ts";
import { readAddress } from "./address.ts";
import { PACK_LIMITS, packCodeIn, readPack } from "./pack.ts";
import { readShare } from "./share.ts";

const PROBLEMS: Record<"damaged" | "newer" | "oversized", SharedMessage> = {
  damaged: { code: "damaged-link" },
  newer: { code: "newer-link" },
  oversized: { code: "oversized-link" },
};

/** None, if the fragment is not ours, and several only for a pack. */
export function boardsOfLink(dialects: Dialects, fragment: string): Read<readonly AnyBoard[]> {
  const [{ puzzle, classic, levels = [] }] = dialects;
  if (fragment.length > MAX_TEXT) return fail(TOO_LONG);
  const share = fragment.startsWith("#share=") ? readShare(puzzle, fragment) : undefined;
  if (share && !share.ok) return refuse(PROBLEMS[share.error]);
  const address = share?.value.address ?? fragment;
  if (share && !address) return ok(classic ? [classic] : []);
  const named = readAddress(puzzle, address);
  if (!named.ok)
    return typeof named.error === "string" ? refuse(PROBLEMS[named.error]) : fail(named.error);
  const { day, board = day ? puzzle.daily?.(day) : undefined } = named.value;
  if (board) return ok([board]);

  const [code, number] = [packCodeIn(address), /[#&]level=(\d+)/.exec(address)?.[1]];
  const isNamed = (_: unknown, at: number) => at + 1 === Number(number);
  if (code !== undefined) {
    const pack = boardsOfPack(dialects, code);
    return pack.ok && number ? ok(pack.value.filter(isNamed)) : pack;
  }
  const level = levels.flatMap((chapter) => chapter.levels).find(isNamed);
  const read = level && puzzle.fromText(level[0]);
  return ok(read?.ok ? [read.value] : []);
}

function boardsOfPack([own, ...others]: Dialects, code: string): Read<readonly AnyBoard[]> {
  const pack = readPack(own.puzzle, code);
  if (pack.ok) return ok(pack.value.boards);
  const { boards, code: characters } = PACK_LIMITS;
  if (pack.error === "oversized") return refuse({ code: "oversized-pack", boards, characters });
  const other = others.find(({ puzzle }) => readPack(puzzle, code).ok);
  return other ? wrongGame(other) : refuse(PROBLEMS[pack.error === "newer" ? "newer" : "damaged"]);
}
