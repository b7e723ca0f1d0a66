import t from "#text/play";
import { dayAt } from "../../core/days.ts";
import { seeded } from "../../core/random.ts";
import { boardFragment } from "../../formats/link.ts";
import type { GameId } from "../../games/board.ts";
import { dealMatch, lastDeal, rememberDeal, resumedMatch } from "../../player/deal.ts";
import { classicMatch, dailyMatch, dayToPlay, type Match } from "../../player/match.ts";
import { openLink, type Refusal } from "../../player/open-link.ts";
import { savedRun, stateOf } from "../../player/run.ts";
import type { Deal } from "../../player/saves.ts";
import { fill, h, hasFocus, set, setText } from "../../ui/dom.ts";
import { createGame, type Game } from "../../ui/play/game.ts";
import { showNotice } from "../../ui/shell/notice.ts";
import { countdown, dailyCaption, freeCaption } from "../caption.ts";
import { nextSteps } from "../next-steps.ts";
import { FREE, GAME_PATH } from "../routes.ts";
import { find, isPageWide, main, services, siteUrl, startShell } from "../shell.ts";

const { saves, now } = services;
const gameId = main.dataset.game as GameId;
const caption = find(".caption");

let game: Game | undefined;
let life = new AbortController();
let refusalNotice: HTMLElement | undefined;
/** The game that New board left. It stays on offer until another is played. */
let left: { match: Match; url: string; deal: Deal } | undefined;
let today = dayAt(now());

function showCaption(match: Match): void {
  if (match.day) fill(caption, ...dailyCaption(game!.snapshot(), match.day, now()));
  else if (match.mode === "free") fill(caption, ...freeCaption(match, chooseDeal));
  else fill(caption, t.classicCaption);
}

function open(match: Match): Game {
  const previous = game;
  const hasNewBoard = match.mode === "free" || gameId === "lights";
  life.abort();
  life = new AbortController();
  refusalNotice?.remove();
  game = createGame({
    match,
    services,
    signal: life.signal,
    isPageWide,
    onNewBoard: hasNewBoard ? () => newBoard() : undefined,
    nextSteps: (table) => nextSteps(table, () => newBoard()),
  });
  // A player who tabbed to New board can press it again.
  const isOnNewBoard = previous && hasFocus(previous.element.querySelector(".bar")!);
  previous?.element.remove();
  caption.after(game.element);
  if (isOnNewBoard) find(".bar .tool:last-child").focus();
  else if (previous) game.focus();
  showCaption(match);
  for (const tab of document.querySelectorAll<HTMLElement>(".tabs a")) {
    set(tab, { "aria-current": tab.dataset.mode === match.mode ? "page" : undefined });
  }
  return game;
}

function dealFresh(deal: Deal): Match {
  const match = dealMatch(gameId, deal, seeded(`${Math.random()}`));
  rememberDeal(saves, match, deal);
  return match;
}

function isUnderWay(match: Match): boolean {
  const run = savedRun(saves, match);
  return run.moves.length > 0 && stateOf(match, run).status === "playing";
}

/** Runs stay saved under their boards, so bringing one back is only opening it again. */
function newBoard(deal = lastDeal(saves, gameId)): void {
  const { match, run } = game!.snapshot();
  const oldDeal = lastDeal(saves, gameId);
  // From a daily, the free board that was waiting is replaced too.
  const waiting = resumedMatch(saves, gameId);
  if (isUnderWay(match)) left = { match, url: location.href, deal: oldDeal };
  else if (waiting && isUnderWay(waiting))
    left = { match: waiting, url: boardFragment(waiting.start), deal: oldDeal };
  else if (run.began) left = undefined;

  const fresh = dealFresh(deal);
  history[match.mode === "free" ? "replaceState" : "pushState"](
    null,
    "",
    boardFragment(fresh.start),
  );
  const opened = open(fresh);
  const offer = left;
  if (!offer) return;
  opened.offerBack(t.dealt, () => {
    saves.set("deal", gameId, offer.deal);
    history.replaceState(null, "", offer.url);
    open(offer.match);
  });
}

async function chooseDeal(): Promise<void> {
  const { openDealDialog } = await import("../../ui/shell/deal-dialog.ts");
  openDealDialog(gameId, lastDeal(saves, gameId), newBoard);
}

function ownMatch(): Match {
  if (location.hash === FREE) {
    const match = resumedMatch(saves, gameId) ?? dealFresh(lastDeal(saves, gameId));
    history.replaceState(null, "", boardFragment(match.start));
    return match;
  }
  if (main.dataset.mode === "classic") return classicMatch;
  return dailyMatch(gameId, dayToPlay(saves, gameId, dayAt(now())));
}

const solverUrl = (): string => siteUrl(`${GAME_PATH[gameId]}solver/${location.hash}`);

async function refuse(refusal: Refusal): Promise<void> {
  const { explain, SEE_WHY } = await import("../../ui/shell/refusal.ts");
  const why = refusal === "unsolvable" && h("a", { href: solverUrl() }, SEE_WHY);
  refusalNotice = showNotice(main, `${explain(refusal)} `, why);
}

function route(): void {
  // Today's board needs no date, and a tab that kept one would go stale.
  const day = dayAt(now());
  const isPlainToday = main.dataset.mode === "daily" && dayToPlay(saves, gameId, day) === day;
  if (isPlainToday && location.hash === `#date=${day}`)
    history.replaceState(null, "", location.pathname);
  const link = openLink(gameId, location.hash, now());
  if (!link.ok && link.error === "too-big") {
    location.replace(solverUrl());
    return;
  }
  open((link.ok && link.value) || ownMatch());
  if (!link.ok) refuse(link.error);
}

/** At midnight an untouched daily gives way to the new one. Any other stays, and offers it. */
function tick(): void {
  const timer = caption.querySelector("[role=timer]");
  if (timer) setText(timer, countdown(now()));
  if (!game || today === dayAt(now())) return;
  const { match, run } = game.snapshot();
  const isUntouched = match.day === today && !run.began && !location.hash;
  today = dayAt(now());
  if (isUntouched) route();
  else showCaption(match);
}

startShell();
route();
addEventListener("hashchange", route);
document.addEventListener("visibilitychange", tick);
setInterval(tick, 1000);
