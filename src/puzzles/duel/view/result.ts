// The end of a duel.
import play from "#text/play";
import words from "#text/result";
import { hash } from "../../../core/random.ts";
import { stars } from "../../../core/rules.ts";
import { ownResults } from "../../../player/friends/friends.ts";
import { button, type Child, fill, h, update } from "../../../ui/dom.ts";
import { nextDaily } from "../../../ui/modes/daily.ts";
import { scoreInWords } from "../../../ui/result/outcome.ts";
import { createResult } from "../../../ui/result/result.ts";
import { share } from "../../../ui/result/share.ts";
import { shareText } from "../../../ui/result/share-text.ts";
import { createStandings } from "../../../ui/result/standings.ts";
import { starRow } from "../../../ui/result/stars.ts";
import { dayLine } from "../../../ui/result/streak.ts";
import { againstFriends } from "../../../ui/result/winner.ts";
import { duelMatch, isBetweenPeople, kindOf, scoreOf, turnedOver } from "../play/match.ts";
import type { Snapshot } from "../play/session.ts";
import { FREE, marginOf, otherPlayer, tilesOf } from "../rules.ts";
import t from "../words/en/result.ts";
import { listing } from "./listing.ts";
import "./result.css";
import { createReview } from "./review.ts";
import { sendTurn } from "./turn-link.ts";
import type { Game } from "./types.ts";
import { lastMoveOf, playerName, tallyOf } from "./words.ts";

const ranked = (game: Game) => ({ ...listing, ...game });

function sendResult(game: Game, status: HTMLElement): Promise<void> {
  const snapshot = game.snapshot();
  const score = scoreInWords(snapshot.result!, false, listing.scoring);
  return share(shareText(ranked(game), score, ownResults(game.services.saves, snapshot)), status);
}

function titleOf({ match, position }: Snapshot): string {
  const margin = marginOf(position, match.side);
  if (margin === 0) return t.draw;
  if (margin > 0 && match.opponent !== "device") return t.youWin(margin);
  const winner = margin > 0 ? match.side : otherPlayer(match.side);
  return t.wins(playerName(match, winner), Math.abs(margin));
}

/** A game of its own, so that the one that was played stays as it ended. */
function openFrom({ match, open }: Game, moves: readonly number[]): void {
  const opponent = match.opponent === "link" ? "perfect" : match.opponent;
  open(duelMatch(match.start, { ...match, opponent, serial: hash(`${moves}`) }), moves);
}

/** Both friends may ask for it, and then get the same game. */
function rematch({ match, open }: Game): void {
  open(
    duelMatch(match.start, { ...match, side: otherPlayer(match.side), serial: match.serial + 1 }),
  );
}

function actionsOf(game: Game, { scene, position }: Snapshot): Child[] {
  const { match } = game;
  const kind = kindOf(match);
  const status = h("div", { class: "shared", role: "status" });
  const action = (label: string, onClick: () => unknown, isPrimary = false) =>
    button(isPrimary ? "button primary once" : "button once", onClick, label);
  const next = kind === "daily" && scene.isSolved && nextDaily("duel", game.services);
  const shareDay = action(words.share, () => sendResult(game, status), !next);
  if (!scene.isSolved) return [shareDay, status];
  // The friend has yet to see the last move, if it was this player's.
  const isToSend = kind === "link" && position.turn !== match.side;
  return [
    kind === "link" && action(words.share, () => sendTurn(game, status), isToSend),
    isBetweenPeople(match)
      ? action(t.rematch, () => rematch(game), !isToSend)
      : action(play.restart, () => game.act("restart")),
    !next && action(play.newBoard, game.newBoard, kind === "computer"),
    kind === "daily" && shareDay,
    next,
    status,
  ];
}

function headOf(game: Game, snapshot: Snapshot): HTMLElement[] {
  const { match, run, position, value } = snapshot;
  const par = match.day && value;
  const score = scoreOf(match.start, run.moves);
  const earned = par ? stars(score, turnedOver(par)) : undefined;
  const detail = [
    `${tallyOf(snapshot)}.`,
    tilesOf(position, FREE) > 0 && t.stalled,
    par && (earned === 3 ? t.atPar : t.par(par)),
  ];
  const title = titleOf(snapshot);
  const said = detail.filter(Boolean).join(" ");
  const versus = againstFriends(ranked(game), t.versus);
  const heard = [said, earned && words.stars(earned), versus?.words].filter(Boolean).join(" ");
  game.announce(`${lastMoveOf(snapshot)} ${title}. ${heard}`);
  return [
    h("h2", {}, title, !!earned && starRow(earned)),
    h("p", {}, said),
    ...(versus ? [h("p", { class: "praise", "data-versus": versus.kind }, versus.words)] : []),
  ];
}

/** Says how the game on the board went or, while another is played, how the day's did. */
function createCard(game: Game, first: Snapshot, signal: AbortSignal) {
  const { run, scene, result } = first;
  const isOver = scene.isSolved;
  const head = h("div", "words");
  const route = result?.route && `${result.route}` !== `${run.moves}` ? result.route : undefined;
  const earlier = h("span");
  const standings = result && createStandings(ranked(game), true);
  const element = h(
    "div",
    "result",
    isOver && head,
    route &&
      h(
        "p",
        "earlier",
        earlier,
        " ",
        button("link", () => openFrom(game, route), words.lookBack),
      ),
    isOver && createReview(game, run.moves, signal, (moves) => openFrom(game, moves)),
    result?.counted && dayLine(ranked(game)),
    standings?.element,
    h("div", "actions", ...actionsOf(game, first)),
  );

  function show(snapshot: Snapshot): void {
    if (isOver) update(head, headOf(game, snapshot));
    if (route)
      fill(earlier, words.dayResult(`${scoreInWords(snapshot.result!, false, listing.scoring)}.`));
    standings?.show(snapshot);
  }

  return { element, show };
}

export const createDuelResult = (game: Game) =>
  createResult<Snapshot>(ranked(game), (first, signal) => createCard(game, first, signal));
