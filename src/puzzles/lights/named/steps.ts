// The solution in runs, large enough to follow with a controller in one hand.

import solver from "#text/solver";
import { repeatsOf } from "../../../core/repeats.ts";
import { button, fill, h, icon, iconButton, setEnabled, spoken, update } from "../../../ui/dom.ts";
import { BACK, CHECK } from "../../../ui/icons.ts";
import { markSteps } from "../../../ui/solver/answer/stepper.ts";
import type { Route } from "../../../ui/solver/state.ts";
import t from "../words/en/named.ts";

export function createSteps(onStep: (step: number) => void) {
  /** The move at which each run starts, and last, the end. */
  let starts = [0];
  let at = 0;
  const go = (run: number) => run in starts && onStep(starts[run]!);
  const previous = iconButton("button", () => go(at - 1), BACK, solver.previous);
  const next = button("button primary", () => go(at + 1), t.nextStep);
  const words = h("p", { class: "run", role: "status" });
  const card = h("div", "follow", words, previous, next);
  const list = h("ol", { class: "runs", "aria-label": solver.allMoves });

  addEventListener("keydown", ({ key, target, altKey, metaKey }) => {
    const isFree = !(target as Element).closest?.("select, input, dialog") && !altKey && !metaKey;
    if (isFree && !card.hidden && /^Arrow(Left|Right)$/.test(key))
      go(at + (key === "ArrowLeft" ? -1 : 1));
  });

  function show({ moves, step }: Route, nameOf: (move: number) => string): void {
    const runs = repeatsOf(moves);
    starts = [0];
    for (const { times } of runs) starts.push(starts.at(-1)! + times);
    at = starts.findLastIndex((start) => start <= step);
    const count = (times: number) =>
      h(
        "span",
        "times",
        times > 1 && h("span", { "aria-hidden": true }, `×${times}`),
        spoken(`, ${t.times(times)}`),
      );
    const run = runs[at];
    update(
      words,
      run
        ? [
            h("small", {}, `${t.stepOf(at + 1, runs.length)} `),
            h("b", {}, nameOf(run.move)),
            count(run.times),
          ]
        : [h("b", {}, solver.finished), icon(CHECK)],
    );
    fill(list, ...runs.map(({ move, times }) => h("li", {}, nameOf(move), count(times))));
    markSteps(list, at);
    setEnabled(previous, at > 0);
    setEnabled(next, !!run);
  }

  return { card, list, show, focus: () => next.focus({ preventScroll: true }) };
}
