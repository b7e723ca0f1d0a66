import coach from "#text/coach";
import type { Review } from "../../../core/coach.ts";
import { sceneOf } from "../../../core/scene.ts";
import { stepThrough } from "../../../ui/coach/steps.ts";
import { h } from "../../../ui/dom.ts";
import type { Reviewing } from "../../../ui/face.ts";
import { kindOf, type LightsBoard, lights } from "../rules.ts";
import text from "../words/en/coach.ts";
import { moveName } from "./names.ts";
import { createLightsView } from "./view.ts";

const t = text.review;

/** Steps through a run, each press beside what was best in its place. */
export function stepReview(start: LightsBoard, review: Review, reviewing: Reviewing): string {
  const isInOrder = kindOf(start) === "sequence";
  const [own, best] = [createLightsView(start), createLightsView(start)];
  const figure = (caption: string, { board, controls }: typeof own) =>
    h("figure", {}, h("figcaption", {}, caption), board, controls);

  return stepThrough(start, review, reviewing, {
    figures: [figure(t.yours, own), figure(isInOrder ? t.bestPresses : t.finish, best)],
    look: (_, index) => `${index + 1}`,
    show(reviewed, at) {
      const { move, cost, line } = reviewed;
      const before = sceneOf(lights, start, reviewing.moves.slice(0, at));
      own.show(before, { [cost ? "cancelled" : "chosen"]: [move] });
      // Where order matters, the later presses of a line would mislead.
      best.show(before, { chosen: isInOrder ? reviewed.best : line });
      return [!!cost && line && coach.review.instead([moveName(start, line[0]!)])];
    },
  });
}
