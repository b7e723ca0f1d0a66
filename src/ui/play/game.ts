import t from "#text/play";
import type { Match } from "../../player/match.ts";
import { type Action, CLASSIC_TERMS, hasTutor, hasUndo } from "../../player/run.ts";
import { openSession, type Services, type Snapshot } from "../../player/session.ts";
import type { Marks } from "../boards/view.ts";
import { createView } from "../boards/views.ts";
import { button, type Child, fill, h, hasFocus, icon, set, setEnabled } from "../dom.ts";
import { BULB, CHECK, PLUS, RESTART, STEPS, UNDO } from "../icons.ts";
import { showHistory } from "./history.ts";
import { listenForKeys } from "./keys.ts";
import { newsOf, promptFor } from "./news.ts";
import { outcomeOf } from "./outcome.ts";
import { createResultCard, type ResultCard } from "./result-card.ts";
import { showScores } from "./scoreboard.ts";
import type { Table } from "./table.ts";

export interface GameOptions {
  readonly match: Match;
  readonly services: Services;
  /** Aborting it stops the game's listeners and searches. */
  readonly signal: AbortSignal;
  readonly isPageWide?: () => boolean;
  readonly onNewBoard?: (() => void) | undefined;
  /** Buttons for the result card of a win, after Review. */
  readonly nextSteps?: (table: Table) => Child[];
  readonly onEnd?: (snapshot: Snapshot) => void;
}

export interface Game extends Table {
  readonly element: HTMLElement;
  focus(): void;
  /** Says what just happened, and offers for a while to take it back. */
  offerBack(news: string, takeBack: () => void): void;
}

const OFFER_MS = 15_000;

const loadCoach = () => import("../coach/coach.ts");

/** A match on screen: keys and taps become actions, and each snapshot is drawn and announced. */
export function createGame(options: GameOptions): Game {
  const { match, services, signal, onNewBoard } = options;
  const { start } = match;
  const isClassic = match.mode === "classic";

  const session = openSession(match, services, render);
  const { act } = session;
  const view = createView(start, { onMove: (move) => act({ type: "move", move }) });
  let snapshot = session.snapshot();
  let position = new AbortController();
  let card: ResultCard | undefined;

  const undo = () => act({ type: "undo" });
  const restart = () => act({ type: "restart" });
  const check = () => act({ type: "check" });
  const hint = async () => (await loadCoach()).hint(game);
  const isTutoring = () => tutorButton.ariaPressed === "true";
  const tutor = async () => (await loadCoach()).tutor(game, isTutoring);
  function toggleTutor(): void {
    set(tutorButton, { "aria-pressed": !isTutoring() });
    tutor();
  }

  const undoButton = button("button undo", undo, icon(UNDO), t.undo[start.game]);
  const tutorButton = button("button", toggleTutor, icon(STEPS), t.tutor);
  const mainButton = isClassic
    ? button("button main", check, icon(CHECK), t.check)
    : button("button main", hint, icon(BULB), t.hint);
  set(tutorButton, { "aria-pressed": false });

  const stats = h("dl", "stats");
  const history = h("ol", { class: "history", "aria-label": t.history });
  const message = h("p", { class: "message", role: "status", "aria-atomic": false });
  const actions = [hasUndo(match) && undoButton, mainButton, hasTutor(match) && tutorButton];
  const controls = h("div", "controls", view.controls, h("div", "actions", ...actions));
  const root = h(
    "div",
    { class: "game", "data-game": start.game, "data-mode": match.mode },
    h(
      "div",
      "bar",
      stats,
      button("tool", restart, icon(RESTART), t.restart),
      onNewBoard && button("tool", onNewBoard, icon(PLUS), t.newBoard),
    ),
    h("div", "stage", view.board),
    h("div", "panel", start.game === "flood" && history, message, controls),
  );
  const aside = h("div", "aside");
  // How much height the controls need. A `:has` rule would be matched again at every move.
  const shape = !view.controls
    ? "lamps"
    : view.controls.matches(".crowded")
      ? "crowded-colors"
      : "";

  function showView(marks?: Marks): void {
    const { scene, status } = snapshot;
    view.show(status === "playing" ? scene : { ...scene, legal: [] }, marks);
  }

  function showEnding(): void {
    const { status } = snapshot;
    // Controls that are about to go must not take the focus with them.
    const leaving = status === "playing" ? card?.element : !isClassic && !card && controls;
    if (leaving && hasFocus(leaving)) view.focus();
    if (status === "playing") {
      card?.element.remove();
      card = undefined;
      aside.querySelector(".versus")?.remove();
      return;
    }
    if (!card) {
      const review = button("button", async () => (await loadCoach()).review(game), t.review);
      const again = status === "deadlocked" && button("button primary", restart, t.tryAgain);
      card = createResultCard(review, ...(again ? [again] : (options.nextSteps?.(game) ?? [])));
      controls.before(card.element);
      if (match.rival) import("./versus.ts").then(({ showVersus }) => showVersus(game));
    }
    card.show(outcomeOf(snapshot));
  }

  /** As one node, so that a screen reader gets one announcement. */
  const say = (...words: Child[]) => fill(message, h("span", {}, ...words));

  function showStanding(): void {
    const { run, scene, status, range } = snapshot;
    const isPlaying = status === "playing";
    showEnding();
    showScores(root, stats, snapshot);
    if (start.game === "flood") {
      showHistory(history, run.moves, isClassic ? CLASSIC_TERMS.limit : (range?.most ?? 0));
    }
    setEnabled(undoButton, isPlaying && run.moves.length > 0);
    setEnabled(mainButton, isPlaying);
    const isWorthChecking = scene.isSolved && run.moves.length <= CLASSIC_TERMS.limit;
    mainButton.classList.toggle("primary", isPlaying && isWorthChecking);
  }

  function render(next: Snapshot, action?: Action): void {
    const before = snapshot;
    snapshot = next;
    const hasMoved = next.run.moves !== before.run.moves || next.status !== before.status;
    const isRestart = action?.type === "restart";
    // The tutor's next words would replace the offer to take a restart back.
    if (isRestart) set(tutorButton, { "aria-pressed": false });
    if (hasMoved) {
      position.abort();
      position = new AbortController();
      showView();
      if (isTutoring()) tutor();
    }
    showStanding();
    if (isRestart) view.resetCursor();

    const news = newsOf(before, next, action);
    if (isRestart && hasMoved && before.status === "playing" && !isClassic) {
      game.offerBack(t.restarted, () => act({ type: "restore", run: before.run }));
    } else if (news) say(...news);

    if (action && hasMoved && next.status !== "playing") {
      root.classList.add("fresh");
      options.onEnd?.(next);
    }
  }

  const game: Game = {
    element: h("div", `play ${shape}`, root, aside),
    aside,
    act,
    solver: services.solver,
    snapshot: () => snapshot,
    position: () => position.signal,
    focus: view.focus,
    advise(marks, ...words) {
      showView(marks);
      say(...words);
    },
    append: (...words) => message.append(h("span", {}, ...words)),
    offerBack(news, takeBack) {
      const accept = () => {
        view.focus();
        takeBack();
      };
      const offer = button("link", accept, t.bringBack);
      say(`${news} `, offer);
      const timer = setTimeout(() => hasFocus(offer) || offer.remove(), OFFER_MS);
      position.signal.addEventListener("abort", () => clearTimeout(timer));
    },
  };

  const ownKeys = isClassic ? { Enter: check } : { h: hint, z: undo };
  const commands = { Backspace: undo, Delete: undo, ...ownKeys };
  listenForKeys({ root, view, commands, isPageWide: options.isPageWide, signal });
  addEventListener("storage", session.reload, { signal });
  addEventListener("pageshow", session.reload, { signal });
  signal.addEventListener("abort", () => position.abort());

  showView();
  showStanding();
  say(promptFor(snapshot));
  // While a page loads, the worker waits for the first paint, so that it never delays it.
  if (document.readyState === "complete") session.prove(signal);
  else requestAnimationFrame(() => setTimeout(() => session.prove(signal)));
  return game;
}
