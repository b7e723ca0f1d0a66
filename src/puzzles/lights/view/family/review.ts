import type { Review, ReviewedMove } from "../../../../core/coach.ts";
import { sceneOf } from "../../../../core/scene.ts";
import { stepThrough } from "../../../../ui/coach/steps.ts";
import { button, fill, h, set } from "../../../../ui/dom.ts";
import type { Face } from "../../../../ui/face.ts";
import { kindOf, type LightsBoard, lights } from "../../rules.ts";
import t from "../../words/en/family-coach.ts";
import { createFamilyView } from "./view.ts";

function verdictOf({ cost }: ReviewedMove): string {
  return cost === undefined ? t.review.unknown : cost > 0 ? t.review.cost(cost) : t.review.best;
}

/** Steps through a run, each press beside what was best in its place, and sums it up in words. */
export function stepReview(
  body: HTMLElement,
  start: LightsBoard,
  { par, moves }: Review,
  moveName: Face<LightsBoard>["moveName"],
): string {
  const played = moves.map(({ move }) => move);
  const slips = moves.filter(({ cost }) => cost);
  const [own, best] = [createFamilyView(start), createFamilyView(start)];
  const figure = (caption: string, { board, controls }: typeof own) =>
    h("figure", {}, h("figcaption", {}, caption), board, controls);
  const labels = moves.map(
    (each, index) => `${t.review.step(index + 1, moveName(start, each.move))} ${verdictOf(each)}`,
  );
  const steps = moves.map(({ cost }, index) => {
    const sign = cost === undefined ? "?" : cost ? `+${cost}` : "✓";
    const step = button(cost ? "slip" : "", () => go(index), `${index + 1}`, h("small", {}, sign));
    set(step, { "aria-label": labels[index] });
    return step;
  });
  const note = h("p", { class: "note", role: "status" });
  const { previous, next, go } = stepThrough(body, steps, show);

  function show(at: number): void {
    const reviewed = moves[at]!;
    const before = sceneOf(lights, start, played.slice(0, at));
    own.show(before, { [reviewed.cost ? "cancelled" : "chosen"]: [reviewed.move] });
    // Where order matters, the later presses of a line would mislead.
    best.show(before, { chosen: kindOf(start) === "sequence" ? reviewed.best : reviewed.line });
    const better = reviewed.cost && reviewed.line ? moveName(start, reviewed.line[0]!) : undefined;
    fill(note, h("b", {}, labels[at]), better && ` ${t.review.instead(better)}`);
  }

  fill(
    body,
    h("div", "presses", ...steps),
    h(
      "div",
      "pair",
      figure(t.review.yours, own),
      figure(kindOf(start) === "sequence" ? t.review.bestPresses : t.review.finish, best),
    ),
    note,
    h("div", "actions", previous, next),
  );
  go(slips[0] ? moves.indexOf(slips[0]) : 0);
  if (par === undefined || moves.some(({ cost }) => cost === undefined)) return t.review.unproven;
  return slips.length ? t.review.slipped(slips.length, moves.length - par) : t.review.perfect;
}
