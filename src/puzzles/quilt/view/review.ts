import type { Review, ReviewedMove } from "../../../core/coach.ts";
import { sceneOf } from "../../../core/scene.ts";
import { refutedAt } from "../../../ui/coach/reason.ts";
import { stepThrough } from "../../../ui/coach/steps.ts";
import { chip } from "../../../ui/colors/colors.ts";
import { fill, h } from "../../../ui/dom.ts";
import { colorOfMove, type QuiltBoard, quilt } from "../rules.ts";
import text from "../words/en/coach.ts";
import { moveName } from "./names.ts";
import { quiltReason } from "./reason.ts";
import { createQuiltView } from "./view.ts";

const t = text.review;

/** Steps through a run, each move beside a best one in its place, and sums it up in words. */
export function quiltReview(body: HTMLElement, start: QuiltBoard, review: Review): string {
  const { par, moves } = review;
  const played = moves.map(({ move }) => move);
  const views = [createQuiltView(start), createQuiltView(start)];
  const captions = [h("figcaption"), h("figcaption", {}, t.bestMove)];
  const figures = views.map(({ board }, side) => h("figure", {}, captions[side], board));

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
      const after = sceneOf(quilt, before.board, [move]);
      const refuted = refutedAt(review, at, after.board);
      const why = refuted && quiltReason(refuted);
      fill(captions[0]!, why ? t.afterYours : t.yours);
      views[0]!.show(why ? after : before, why?.marks ?? { chosen: [move] });
      views[1]!.show(before, { chosen: cost === 0 ? [move] : best });
      const better = !!cost && ` ${t.instead(moveName(start, best[0]!))}`;
      return [h("b", {}, `${label(reviewed, at)}.`), better, " ", ...(why?.words ?? [])];
    },
  });
  fill(body, ...around(figures));
  go();
  if (par === undefined || moves.some(({ cost }) => cost === undefined)) return t.unproven;
  const { length } = moves.filter(({ cost }) => cost);
  return length ? t.slipped(length, par) : t.perfect(par);
}
