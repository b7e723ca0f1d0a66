import { dayAt } from "../../core/days.ts";
import type { Snapshot } from "../../player/play/session.ts";
import { hasFocus } from "../dom.ts";
import type { CoachFace } from "../face.ts";
import type { Game } from "../play/types.ts";
import { createCard } from "./card.ts";
import "./result.css";
import { createStandings } from "./standings.ts";

/**
 * Gives a function that shows what there is to show: the card of a game that is over, in the place
 * of the controls; or, below a game in play, the day's result or else the friends' counts.
 */
export function createResult(game: Game, coachFace: CoachFace): (snapshot: Snapshot) => void {
  let part: { element: HTMLElement; show(snapshot: Snapshot): void } | undefined;
  let shown = "";
  return (snapshot) => {
    const { run, status, result, friends } = snapshot;
    const isOver = status !== "playing";
    const kind = isOver ? status : result ? "result" : friends.length ? "friends" : "";
    // A card speaks of one finish, and of what is left to play on one day.
    const subject = `${[kind, isOver && run.moves, dayAt(game.services.now())]}`;
    if (subject !== shown) {
      shown = subject;
      if (part && hasFocus(part.element)) game.focus();
      part?.element.remove();
      if (isOver || result) part = createCard(game, coachFace, snapshot);
      else part = kind ? createStandings(game, false) : undefined;
      if (part && isOver) game.controls.before(part.element);
      else if (part) game.aside.prepend(part.element);
    }
    part?.show(snapshot);
  };
}
