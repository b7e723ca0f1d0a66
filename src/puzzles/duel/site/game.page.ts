// Keeps one duel on the page, in step with its address.
import { dayAt } from "../../../core/days.ts";
import { isUnderWay, keep, leave } from "../../../player/play/keeping.ts";
import { NEW_RUN, savedState, stateOf } from "../../../player/play/run.ts";
import { find, markTab, services, startShell, watchClock } from "../../../site/shell.ts";
import { replaceAddress } from "../../../ui/address.ts";
import { h, update } from "../../../ui/dom.ts";
import { load } from "../../../ui/retry.ts";
import { type DuelMatch, fragmentOf, kindOf, TURN } from "../play/match.ts";
import { dealMatch, lastStrength, openFragment } from "../play/open.ts";
import type { Snapshot } from "../play/session.ts";
import { createGame } from "../view/game.ts";
import type { Game } from "../view/types.ts";
import t from "../words/en/play.ts";
import { captionOf } from "./caption.ts";

const { saves, now } = services;
const caption = find(".caption");
const dealing = h("p", { class: "dealing", role: "status" }, t.dealing);
const loadLinks = () => load(() => import("./links.ts"));
let game: Game | undefined;
let life = new AbortController();

/** Takes the game off the page, and gives the signal of the next. */
function clear(): AbortSignal {
  life.abort();
  life = new AbortController();
  game?.element.remove();
  update(caption, []);
  caption.after(dealing);
  return life.signal;
}

const onChange = (snapshot: Snapshot) => update(caption, captionOf(snapshot, now()));

function show(match: DuelMatch, signal: AbortSignal): Game {
  const hadGame = !!game;
  const left: string | undefined = history.state?.left;
  const bringBack = left ? () => location.replace(left) : undefined;
  game = createGame(match, services, { signal, bringBack, newBoard, open, onChange });
  dealing.replaceWith(game.element);
  if (/^#[a-z]+$/.test(location.hash) && !match.day)
    history.replaceState(null, "", fragmentOf(match));
  game.start();
  if (hadGame) game.focus();
  markTab(kindOf(match));
  return game;
}

/** The game that it leaves stays saved, so bringing it back is only a link. */
async function newBoard(): Promise<void> {
  const { match } = game!;
  const left = isUnderWay(leave(saves, match, now())) ? { left: fragmentOf(match) } : null;
  const signal = clear();
  const fresh = await dealMatch(
    services,
    match.day ? lastStrength(services) : match.opponent,
    signal,
  );
  if (match.day) history.pushState(left, "", fragmentOf(fresh));
  else replaceAddress(fragmentOf(fresh), left);
  show(fresh, signal);
}

function open(match: DuelMatch, moves: readonly number[] = []): void {
  const saved = savedState(saves, match);
  // A game by link is never begun again: the friend may have played it to its end already.
  const isKept = isUnderWay(saved) || (match.opponent === "link" && saved.run.moves.length > 0);
  if (!isKept) keep(saves, stateOf(match, { ...NEW_RUN, moves, began: dayAt(now()) }), now());
  history.pushState(null, "", fragmentOf(match));
  show(match, clear());
  scrollTo(0, 0);
}

async function route(): Promise<void> {
  const { hash } = location;
  const signal = clear();
  const share = hash.startsWith("#share=") ? (await loadLinks()).readShared(hash) : undefined;
  const opened =
    share && !share.ok
      ? share
      : await openFragment(services, share?.value.address ?? hash, signal, history.state?.side);
  const fallback = opened.ok ? opened : await openFragment(services, "", signal);
  if (signal.aborted || !fallback.ok) return;
  const shown = show(fallback.value.match, signal);
  if (!opened.ok) return (await loadLinks()).refuseLink(shown, opened.error);
  if (opened.value.news) (await loadLinks()).tell(shown, opened.value.news);
  if (share || hash.startsWith(TURN)) (await loadLinks()).offerApp(shown);
  if (share?.ok) (await loadLinks()).takeResults(shown, share.value);
}

/** At midnight an untouched daily gives way to the new one. */
function onNewDay(): void {
  if (!location.hash && !game?.snapshot().run.began) route();
  else game?.reload();
}

startShell();
addEventListener("hashchange", route);
watchClock(onNewDay);
route();
