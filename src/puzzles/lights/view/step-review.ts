import type { Review, ReviewedMove } from "../../../core/coach.ts";
import { sceneOf } from "../../../core/scene.ts";
import { stepThrough } from "../../../ui/coach/steps.ts";
import { fill, h } from "../../../ui/dom.ts";
import { kindOf, type LightsBoard, lights } from "../rules.ts";
import text from "../words/en/coach.ts";
import { moveName } from "./names.ts";
import { createLightsView } from "./view.ts";

const t = text.review;

/** Steps through a run, each press beside what was best in its place, and sums it up in words. */
export function stepReview(body: HTMLElement, start: LightsBoard, { par, moves }: Review): string {
  const played = moves.map(({ move }) => move);
  const isInOrder = kindOf(start) === "sequence";
  const [own, best] = [createLightsView(start), createLightsView(start)];
  const figure = (caption: string, { board, controls }: typeof own) =>
    h("figure", {}, h("figcaption", {}, caption), board, controls);

  function label({ move, cost }: ReviewedMove, index: number): string {
    const verdict = cost === undefined ? t.unknown : cost > 0 ? t.cost(cost) : t.best;
    return `${t.step(index + 1, moveName(start, move))} ${verdict}`;
  }

  const { around, go } = stepThrough(body, moves, {
    look: (_, index) => `${index + 1}`,
    label,
    show(reviewed, at) {
      const { move, cost, line } = reviewed;
      const before = sceneOf(lights, start, played.slice(0, at));
      own.show(before, { [cost ? "cancelled" : "chosen"]: [move] });
      // Where order matters, the later presses of a line would mislead.
      best.show(before, { chosen: isInOrder ? reviewed.best : line });
      const better = !!cost && line && ` ${t.instead(moveName(start, line[0]!))}`;
      return [h("b", {}, label(reviewed, at)), better];
    },
  });
  fill(body, ...around([figure(t.yours, own), figure(isInOrder ? t.bestPresses : t.finish, best)]));
  go();
  if (par === undefined || moves.some(({ cost }) => cost === undefined)) return t.unproven;
  const { length } = moves.filter(({ cost }) => cost);
  return length ? t.slipped(length, moves.length - par) : t.perfect;
}
