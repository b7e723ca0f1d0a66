import play from "#text/play";
import t from "#text/result";
import type { Finish } from "../../player/storage/saves.ts";

const joined = (...parts: (string | number | false | undefined)[]) =>
  parts.filter(Boolean).join(", ");

/** Such as "2 hints, 1 restart". */
export function aidsInWords({ hints, restarts }: Finish): string {
  return joined(hints && t.hintsUsed(hints), restarts && t.restartsUsed(restarts));
}

/** Such as "23 moves, par 21, 2 hints". */
export function scoreInWords(
  finish: Finish & { readonly par?: number | undefined },
  note?: string | false,
): string {
  const { moves, par } = finish;
  return joined(
    par === undefined ? play.moveCount(moves) : t.against(moves, par),
    aidsInWords(finish),
    note,
  );
}
