import type { ReviewedMove } from "../../../core/coach.ts";
import { sceneOf } from "../../../core/scene.ts";
import { nameOf } from "../../../ui/colors/colors.ts";
import { button, fill, h } from "../../../ui/dom.ts";
import { listenForKeys } from "../../../ui/play/keys.ts";
import { type FloodBoard, flood } from "../rules.ts";
import text from "../words/en/coach.ts";
import { createFloodView } from "./view.ts";

const t = text.review;

interface Retry {
  readonly position: FloodBoard;
  /** Which move of the run this is, from 1. */
  readonly number: number;
  readonly reviewed: ReviewedMove;
  readonly onBack: () => void;
  readonly onNext: (() => void) | undefined;
  readonly signal: AbortSignal;
  readonly isLettered: boolean | undefined;
}

/** One position to play again. Any move that keeps the minimum passes; others are taken back. */
export function retry(body: HTMLElement, options: Retry): void {
  const { position, number, reviewed, onBack, onNext, signal, isLettered } = options;
  const note = h("p", { class: "note", role: "status" }, t.find(number));
  const view = createFloodView(position, {
    isLettered,
    onMove(color) {
      if (color === position.cells[position.start]) return;
      const name = nameOf(color);
      if (!reviewed.best.includes(color)) {
        return fill(note, (reviewed.undecided.includes(color) ? t.notProven : t.wrong)(name));
      }
      view.show({ ...sceneOf(flood, position, [color]), legal: [] });
      fill(note, h("b", {}, t.right(name, reviewed.line!.length - 1)));
    },
  });
  const actions = [
    button("button", onBack, t.back),
    onNext && button("button", onNext, t.nextSlip),
  ];
  const root = h(
    "div",
    "review retry",
    view.board,
    note,
    view.controls,
    h("div", "actions", ...actions),
  );
  view.show(sceneOf(flood, position));
  fill(body, root);
  listenForKeys({ root, view, signal });
  view.focus();
}
