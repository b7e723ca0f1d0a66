import t from "#text/solver";
import { fill, h, icon, iconButton, set, setEnabled } from "../../dom.ts";
import { BACK, CHECK, FORWARD } from "../../icons.ts";
import type { Kit } from "../kit.ts";
import type { Draft, Route } from "../state.ts";

/** Marks the step in hand in a list of them, and those before it. */
export function markSteps(list: HTMLElement, inHand: number): void {
  for (const [index, item] of [...list.children].entries()) {
    set(item, {
      class: index < inHand ? "made" : undefined,
      "aria-current": index === inHand ? "step" : undefined,
    });
  }
}

export function createStepper(kit: Kit, onStep: (step: number) => void) {
  let [before, after] = [0, 0];
  let shown: { readonly draft: Draft; readonly route: Route | undefined } | undefined;
  const previous = iconButton("button", () => onStep(before), BACK, t.previous);
  const next = iconButton("button primary", () => onStep(after), FORWARD, t.next);
  const look = h("span", { class: "look", "aria-hidden": true });
  const words = h("p", { class: "step", role: "status" });
  const controls = h("div", "stepper", previous, h("div", "move", look, words), next);
  const list = h("ol", { class: "route", "aria-label": t.allMoves });
  const slider = h("input", { type: "range", min: 0, "aria-label": t.step });
  const overview = h("div", "stack", list, slider);
  slider.oninput = () => onStep(slider.valueAsNumber);
  controls.hidden = true;
  overview.hidden = true;

  return {
    /** The move to make, large enough to take in at a glance, between Previous and Next. */
    controls,
    /** All the moves, and a slider to jump among them. */
    overview,
    /** While a route `isAwaited`, the controls keep their place, with no move in them. */
    show(draft: Draft, route: Route | undefined, isAwaited: boolean): void {
      const last = shown;
      shown = { draft, route };
      if (!isAwaited) controls.hidden = !route;
      overview.hidden = !route;
      if (draft === last?.draft && route === last.route) return;
      if (!route) {
        for (const part of [list, look, words]) fill(part);
        for (const control of [previous, next]) setEnabled(control, false);
        return;
      }
      const { moves, step } = route;
      const move = moves[step];
      let made = 0;
      const ends =
        kit.runsOf?.(draft, moves).map(({ times }) => (made += times)) ??
        moves.map((_, index) => index + 1);
      const inHand = ends.filter((end) => end <= step).length;
      before = ends.findLast((end) => end < step) ?? 0;
      after = ends[inHand] ?? step;
      if (draft !== last?.draft || moves !== last.route?.moves) {
        fill(list, ...kit.moveList(draft, moves).map((item) => h("li", {}, item)));
      }
      markSteps(list, inHand);
      const count = h("small", {}, `${t.moveOf(step + 1, moves.length)} `);
      if (move === undefined) fill(words, h("b", {}, t.finished));
      else fill(words, count, h("b", {}, kit.moveName(draft, move, after - step)));
      fill(look, move === undefined ? icon(CHECK) : kit.moveLook(draft, move));
      set(slider, { max: moves.length });
      slider.valueAsNumber = step;
      setEnabled(previous, step > 0);
      setEnabled(next, step < moves.length);
    },
  };
}
