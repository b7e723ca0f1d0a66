// What a page needs only for a friend's link, or a bad one.

import t from "#text/result";
import { dayAt } from "../core/days.ts";
import type { Puzzle } from "../core/puzzle.ts";
import { admit } from "../player/friends/friends.ts";
import type { Found, Refusal } from "../player/play/open-link.ts";
import { gamePath } from "../puzzles/names.ts";
import { readShare } from "../reading/links/share.ts";
import { type Child, h } from "../ui/dom.ts";
import type { Game } from "../ui/play/types.ts";
import { siteUrl } from "../ui/routes.ts";
import { appNote } from "../ui/shell/app-note.ts";
import { showNotice } from "../ui/shell/notice.ts";
import { explain, SEE_WHY } from "../ui/shell/refusal.ts";
import { main, services } from "./shell.ts";

/** Finds a shared link's match, adds the link's results to its standings, and says what was lost. */
export async function openShared(
  puzzle: Puzzle,
  find: (fragment: string) => Found | Promise<Found>,
  fragment: string,
): Promise<{ found: Found; warning?: string | undefined }> {
  const share = readShare(puzzle, fragment);
  if (!share.ok) return { found: share };
  const { address, results, lost } = share.value;
  const found = await find(address);
  if (!found.ok || !found.value) return { found };
  const losing = admit(services.saves, found.value, results, dayAt(services.now()));
  const warnings = [lost && t.lost(lost, lost + results.length), losing && t.losing(losing)];
  return { found, warning: warnings.filter(Boolean).join(" ") };
}

/** Above the game that a friend's link has opened, since it matters before the first move. */
export function offerApp({ element, signal }: Pick<Game, "element" | "signal">): void {
  const note = appNote(location.href);
  if (!note) return;
  element.before(note);
  signal.addEventListener("abort", () => note.remove());
}

/** It lies over the scores, so it stays only until the player goes on: with a move, or another game. */
export function warn(signal: AbortSignal, ...words: Child[]): void {
  if (signal.aborted) return;
  const notice = showNotice(main, ...words);
  signal.addEventListener("abort", () => notice.remove());
  const game = main.querySelector<HTMLElement>("[data-status]");
  const moves = game?.dataset.moves;
  const observer = new MutationObserver(() => game?.dataset.moves === moves || notice.remove());
  if (game) observer.observe(game, { attributeFilter: ["data-moves"] });
}

export function refuse(puzzleId: string, refusal: Refusal, signal: AbortSignal): void {
  const solver = siteUrl(`${gamePath(puzzleId)}solver/${location.hash}`);
  if (refusal === "too-big") location.replace(solver);
  const why = refusal === "unsolvable" && h("a", { href: solver }, SEE_WHY);
  warn(signal, `${explain(refusal)} `, why);
}
