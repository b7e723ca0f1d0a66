import t from "#text/play";
import { dayAt } from "../../core/days.ts";
import { seeded } from "../../core/random.ts";
import { boardFragment } from "../../formats/link.ts";
import type { GameId } from "../../games/board.ts";
import { dealMatch, lastDeal, rememberDeal, resumedMatch } from "../../player/deal.ts";
import { classicMatch, dailyMatch, dayToPlay, type Match } from "../../player/match.ts";
import { openLink, type Refusal } from "../../player/open-link.ts";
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
let today = dayAt(now());

function showCaption(match: Match): void {
  if (match.day) fill(caption, ...dailyCaption(match, match.day, now()));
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

function newBoard(deal = lastDeal(saves, gameId)): void {
  const { match, run, status } = game!.snapshot();
  const [oldUrl, oldDeal] = [location.href, lastDeal(saves, gameId)];
  const fresh = dealFresh(deal);
  if (match.mode === "free") saves.set("run", match.id);
  history[match.mode === "free" ? "replaceState" : "pushState"](
    null,
    "",
    boardFragment(fresh.start),
  );
  const opened = open(fresh);
  if (status !== "playing" || run.moves.length === 0) return;
  opened.offerBack(t.dealt, () => {
    if (match.mode === "free") saves.set("run", match.id, run);
    saves.set("deal", gameId, oldDeal);
    history.replaceState(null, "", oldUrl);
    open(match);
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
  const why = refusal.reason === "unsolvable" && h("a", { href: solverUrl() }, SEE_WHY);
  refusalNotice = showNotice(main, `${explain(refusal)} `, why);
}

function route(): void {
  const link = openLink(gameId, location.hash, now());
  if (!link.ok && link.error.reason === "too-big") {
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
