import type { Review, ReviewedMove } from "../../../core/coach.ts";
import { sceneOf } from "../../../core/scene.ts";
import { stepThrough } from "../../../ui/coach/steps.ts";
import { chip } from "../../../ui/colors/colors.ts";
import { fill, h } from "../../../ui/dom.ts";
import { colorOfMove, type QuiltBoard, quilt } from "../rules.ts";
import text from "../words/en/coach.ts";
import { moveName } from "./names.ts";
import { createQuiltView } from "./view.ts";

const t = text.review;

/** Steps through a run, each move beside a best one in its place, and sums it up in words. */
export function quiltReview(body: HTMLElement, start: QuiltBoard, { par, moves }: Review): string {
  const played = moves.map(({ move }) => move);
  const views = [createQuiltView(start), createQuiltView(start)];
  const figures = [t.yours, t.bestMove].map((caption, side) =>
    h("figure", {}, h("figcaption", {}, caption), views[side]!.board),
  );

  function label({ move, cost }: ReviewedMove, index: number): string {
    const verdict = cost === undefined ? t.unknown : cost > 0 ? t.cost(cost) : t.best;
    return `${t.step(index + 1, moveName(start, move))} ${verdict}`;
  }

  const { around, go } = stepThrough(body, moves, {
    look: ({ move }) => chip(colorOfMove(move)),
    label,
    show(reviewed, at) {
      const { move, cost, best } = reviewed;
      const before = sceneOf(quilt, start, played.slice(0, at));
      views[0]!.show(before, { chosen: [move] });
      views[1]!.show(before, { chosen: cost === 0 ? [move] : best });
      const better = !!cost && ` ${t.instead(moveName(start, best[0]!))}`;
      return [h("b", {}, `${label(reviewed, at)}.`), better];
    },
  });
  fill(body, ...around(figures));
  go();
  if (par === undefined || moves.some(({ cost }) => cost === undefined)) return t.unproven;
  const { length } = moves.filter(({ cost }) => cost);
  return length ? t.slipped(length, par) : t.perfect(par);
}
