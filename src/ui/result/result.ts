import { dayAt } from "../../core/days.ts";
import type { Standing } from "../../player/friends/friends.ts";
import { hasFocus } from "../dom.ts";
import type { Game } from "../play/types.ts";
import "./result.css";
import { createStandings } from "./standings.ts";
import type { Ranked } from "./types.ts";

interface Part<S> {
  readonly element: HTMLElement;
  show(snapshot: S): void;
}

/**
 * Gives a function that shows what there is to show: the card of a game that is over, in the place
 * of the controls; or, below a game in play, the day's result or else the friends' counts. A card's
 * signal is aborted when it goes.
 */
export function createResult<S extends Standing>(
  game: Ranked & Pick<Game, "controls" | "focus" | "signal">,
  createCard: (first: S, signal: AbortSignal) => Part<S>,
): (snapshot: S) => void {
  let part: Part<S> | undefined;
  let life = new AbortController();
  let shown = "";
  game.signal.addEventListener("abort", () => life.abort());
  return (snapshot) => {
    const { run, status, result, friends } = snapshot;
    const isOver = status !== "playing";
    const kind = isOver ? status : result ? "result" : friends.length ? "friends" : "";
    // A card speaks of one finish, and of what is left to play on one day.
    const subject = `${[kind, isOver && run.moves, dayAt(game.services.now())]}`;
    if (subject !== shown) {
      shown = subject;
      life.abort();
      life = new AbortController();
      if (part && hasFocus(part.element)) game.focus();
      part?.element.remove();
      if (isOver || result) part = createCard(snapshot, life.signal);
      else part = kind ? createStandings(game, false) : undefined;
      if (part && isOver) game.controls.before(part.element);
      else if (part) game.aside.prepend(part.element);
    }
    part?.show(snapshot);
  };
}
