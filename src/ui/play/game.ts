import t from "#text/play";
import { openSession, type Snapshot } from "../../player/play/session.ts";
import type { Coach } from "../coach/coach.ts";
import { h, hasFocus } from "../dom.ts";
import { load, retry } from "../retry.ts";
import { createControls } from "./controls.ts";
import { listenForKeys } from "./keys.ts";
import { createMessage } from "./message.ts";
import { showScores } from "./scoreboard.ts";
import type { Game, GameOptions } from "./types.ts";

/** Once play has begun the coach is fetched, so that it is there for the first hint or the win. */
const COACH_DELAY_MS = 1000;

/** Asking again for a script that has loaded is slow enough to show in the cost of a move. */
let feelModule: Promise<typeof import("../feel/feel.ts") | undefined> | undefined;

const needsCoach = ({ run, status, result, friends }: Snapshot) =>
  run.hintStep ||
  run.isTutored ||
  run.pencil ||
  run.isPenciling ||
  status !== "playing" ||
  result ||
  friends.length;

/** A match on screen: keys and taps become actions, and each snapshot is drawn and announced. */
export function createGame(options: GameOptions): Game {
  const { match, face, modeFace, services, signal } = options;
  const session = openSession(match, services, signal, render);
  const { act } = session;
  const view = face.createView(match.start, {
    onMove(move) {
      const { run, scene, status } = shown;
      if (run.isPenciling) loadCoach().then(() => coach!.mark(move));
      else act({ type: "move", move });
      if (status !== "playing" || scene.legal.includes(move)) return;
      message.say(face.whyNot?.(scene.board, move));
    },
    isLettered: modeFace.isLettered,
  });
  const buttons = createControls(options, act);
  const message = createMessage(options, () => {
    view.focus();
    if (shown.run.left) act({ type: "restore" });
    else options.bringBack?.();
  });
  const stats = h("dl", "stats");
  const trail = h("ol", { class: "history", "aria-label": t.history });
  const controls = h("div", "controls", view.controls, buttons.actions);
  const kind = modeFace.createControls ? "game own-controls" : "game";
  const root = h(
    "div",
    { class: kind, "data-game": match.puzzle.id, "data-mode": match.mode.id },
    h("div", "bar", stats, ...buttons.tools),
    view.legend,
    h("div", "stage", view.board),
    h("div", "panel", face.showTrail && trail, message.element, controls),
  );
  const aside = h("div", "aside");
  const element = h("div", `play ${view.shape ?? ""}`, root, aside);
  const game: Game = { ...options, ...session, element, controls, aside, focus: view.focus };

  let shown: Snapshot;
  let coach: Coach | undefined;
  let loading: Promise<void> | undefined;
  let answered: Snapshot["lastAction"];

  const loadCoach = () => (loading ??= fetchCoach());

  async function fetchCoach(): Promise<void> {
    const [{ createCoach }, own] = await load(() =>
      Promise.all([import("../coach/coach.ts"), face.loadCoach()]),
    );
    coach = createCoach(game, own);
    if (!signal.aborted) render(session.snapshot());
  }

  function render(snapshot: Snapshot): void {
    const { run, scene, status, range, lastAction } = snapshot;
    shown = snapshot;
    const isPlaying = status === "playing";
    const guidance = coach?.guidance(snapshot);
    // Controls that are about to go must not take the focus with them.
    if (!isPlaying && !modeFace.createControls && hasFocus(controls)) view.focus();
    view.show(isPlaying ? scene : { ...scene, legal: [] }, {
      ...modeFace.marks?.(snapshot),
      ...guidance?.marks,
    });
    showScores(root, stats, modeFace, snapshot);
    face.showTrail?.(trail, run.moves, modeFace.limit ?? range?.most ?? 0);
    buttons.show(snapshot);
    message.show(snapshot, guidance?.words);
    coach?.showResult(snapshot);
    if (needsCoach(snapshot)) loadCoach();

    if (lastAction === answered) return;
    // Not while offline: older browsers never ask again for a script that has failed.
    if (!answered) setTimeout(() => navigator.onLine && loadCoach(), COACH_DELAY_MS);
    answered = lastAction;
    // A sound that came late would only confuse, so a failed load is not tried again for it.
    if (options.site && lastAction) {
      feelModule ??= import("../feel/feel.ts").catch(() => (feelModule = undefined));
      feelModule.then((feel) => feel?.feelAction(services.saves, snapshot));
    }
    if (lastAction?.action.type === "restart") view.resetCursor();
    if (!lastAction || isPlaying) return;
    root.classList.add("fresh");
    options.onEnd?.(snapshot);
  }

  const isPageWide = options.site?.isPageWide;
  const toResult = () => root.querySelector<HTMLElement>(".result .primary")?.focus();
  const commands = {
    // It only moves the focus, so that one press too many skips no result.
    get Enter() {
      return shown.status === "playing" ? undefined : toResult;
    },
    ...buttons.commands,
  };
  listenForKeys({ root, view, commands, isPageWide, signal });
  addEventListener("storage", session.reload, { signal });
  addEventListener("pageshow", ({ persisted }) => persisted && session.reload(), { signal });
  render(session.snapshot());
  const start = () => retry(session.start);
  // While a page loads, the worker waits for the first paint, so that it never delays it.
  if (document.readyState === "complete") start();
  else requestAnimationFrame(() => setTimeout(start));
  return game;
}
