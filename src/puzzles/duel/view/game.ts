import play from "#text/play";
import { dayAt } from "../../../core/days.ts";
import { sceneOf } from "../../../core/scene.ts";
import type { Services } from "../../../player/play/match.ts";
import { settingsOf } from "../../../player/storage/saves.ts";
import { nameOf as colorName } from "../../../ui/colors/colors.ts";
import { button, fill, h, hasFocus, icon, set, setEnabled, spoken } from "../../../ui/dom.ts";
import { PLUS, RESTART, UNDO } from "../../../ui/icons.ts";
import { listenForKeys } from "../../../ui/play/keys.ts";
import { load } from "../../../ui/retry.ts";
import { type DuelMatch, kindOf, mode } from "../play/match.ts";
import { openSession, type Snapshot } from "../play/session.ts";
import { duelPuzzle, positionOf } from "../puzzle.ts";
import { marginOf, PLAYERS, type Player } from "../rules.ts";
import t from "../words/en/play.ts";
import "./game.css";
import { createScores } from "./scores.ts";
import type { Game, GameOptions } from "./types.ts";
import { createDuelView } from "./view.ts";
import { claimOf, idleWarningOf, lastMoveOf, playerName, tallyOf, turnOf } from "./words.ts";

/** A duel on screen: keys and taps become moves, and each snapshot is drawn and announced. */
export function createGame(match: DuelMatch, services: Services, options: GameOptions): Game {
  const { signal } = options;
  const kind = kindOf(match);
  const session = openSession(match, services, signal, render);
  const nameOf = (player: Player) => playerName(match, player);
  const view = createDuelView(match.start, { onMove: pick, playerName: nameOf });
  const scores = createScores();
  const line = h("span", { role: "status" });
  const offer = button("link", bringBack, play.bringBack);
  const undo = button("button", session.undo, icon(UNDO), t.undo);
  const restart = button("button", () => session.act("restart"), icon(RESTART), play.restart);
  const fresh = button("button once", options.newBoard, icon(PLUS), play.newBoard);
  const sent = h("div", { class: "shared", role: "status" });
  const send = button("button primary once", () => later?.sendTurn(game, sent), t.send);
  const buttons = kind === "link" ? [send] : [mode.allows("undo", match) && undo, restart];
  const controls = h(
    "div",
    "controls",
    view.controls,
    h("div", "actions", ...buttons, fresh),
    sent,
  );
  const root = h(
    "div",
    { class: "game", "data-game": "duel", "data-mode": kind },
    scores.element,
    h("div", "stage", view.board),
    h("div", "panel", h("p", "message", line, offer), controls),
  );
  const aside = h("div", "aside");
  const element = h("div", `play duel-play ${view.shape}`, root, aside);
  const game: Game = {
    ...options,
    ...session,
    match,
    services,
    element,
    controls,
    aside,
    focus: view.focus,
    showStep,
    announce: (words) => words === line.textContent || fill(line, spoken(words)),
  };
  let later: typeof import("./later.ts") | undefined;
  let showResult: ((snapshot: Snapshot) => void) | undefined;
  let shown: string | undefined;
  let made = 0;
  let isLaterCalled = false;

  function pick(color: number): void {
    const { position, canMove } = session.snapshot();
    const holder = PLAYERS.find((player) => position.colorOf[player] === color);
    if (canMove && holder) fill(line, t.held(colorName(color), nameOf(holder)));
    else session.move(color);
  }

  function bringBack(): void {
    view.focus();
    if (session.snapshot().run.left) session.act("restore");
    else options.bringBack?.();
  }

  function showStep(moves: readonly number[], canMove = false): void {
    const scene = sceneOf(duelPuzzle.rules, match.start, moves);
    view.show(canMove ? scene : { ...scene, legal: [] });
    scores.show(positionOf(scene.board), nameOf);
  }

  function showMessage(snapshot: Snapshot): void {
    const { run, canMove } = snapshot;
    const isFirst =
      run.moves.length < match.side && kind !== "device" ? canMove : !run.moves.length;
    const news = run.left ? play.done.restart : lastMoveOf(snapshot);
    // Else the caption has it.
    const isTold = kind === "computer" || (match.day && match.day < dayAt(services.now()));
    const claim = isFirst && isTold && claimOf(snapshot);
    const words = h(
      "span",
      {},
      `${news} ${idleWarningOf(snapshot)} `,
      h("b", {}, claim || turnOf(snapshot)),
      isFirst && canMove && !run.left && ` ${t.goal}`,
      run.moves.length > 0 && spoken(` ${tallyOf(snapshot)}.`),
    );
    if (!words.isEqualNode(line.firstChild)) fill(line, words);
  }

  async function loadLater(): Promise<void> {
    isLaterCalled = true;
    later = await load(() => import("./later.ts"));
    showResult = later.createDuelResult(game);
    session.reload();
  }

  function feelTurn(snapshot: Snapshot, before: number): void {
    import("./feel.ts").then(
      (later) => later.feelTurn(services.saves, snapshot, before),
      () => {},
    );
  }

  function render(snapshot: Snapshot): void {
    const { run, scene, position, canMove, value, result, friends } = snapshot;
    const isOver = scene.isSolved;
    const moves = `${run.moves}`;
    if (isOver && hasFocus(controls)) view.focus();
    // A review may have the board on an earlier move, and a late proof must not take it away.
    if (moves !== shown) {
      root.classList.toggle("fresh", isOver && shown !== undefined);
      showStep(run.moves, canMove);
      fill(sent);
      if (isOver) fill(line);
      if (shown !== undefined) feelTurn(snapshot, made);
    }
    shown = moves;
    made = run.moves.length;
    set(root, {
      "data-status": isOver ? "over" : "playing",
      "data-turn": position.turn,
      "data-margin": marginOf(position, 1),
      "data-moves": run.moves.length,
      "data-par": kind === "daily" ? (value ?? "") : undefined,
    });
    if (!isOver) showMessage(snapshot);
    offer.hidden = isOver || !(run.left || (options.bringBack && !run.began));
    setEnabled(undo, run.moves.length >= (kind === "device" ? 1 : match.side));
    setEnabled(send, !canMove);
    showResult?.(snapshot);
    later?.showInAddress(snapshot);
    const needsLater = kind === "link" || run.moves.length || isOver || result || friends.length;
    if (needsLater && !isLaterCalled) loadLater();
    options.onChange(snapshot);
  }

  const commands = { Backspace: session.undo, Delete: session.undo, z: session.undo };
  const isPageWide = () => settingsOf(services.saves).pageKeys;
  listenForKeys({ root, view, commands, isPageWide, signal });
  addEventListener("storage", session.reload, { signal });
  addEventListener("pageshow", ({ persisted }) => persisted && session.reload(), { signal });
  return game;
}
