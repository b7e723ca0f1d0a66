import coach from "#text/coach";
import type { Review } from "../../../core/coach.ts";
import { sceneOf } from "../../../core/scene.ts";
import { refutedAt } from "../../../ui/coach/reason.ts";
import { stepThrough } from "../../../ui/coach/steps.ts";
import { chip } from "../../../ui/colors/colors.ts";
import { fill, h } from "../../../ui/dom.ts";
import type { Reviewing } from "../../../ui/face.ts";
import { colorOfMove, type QuiltBoard, quilt } from "../rules.ts";
import text from "../words/en/coach.ts";
import { moveName } from "./names.ts";
import { quiltReason } from "./reason.ts";
import { createQuiltView } from "./view.ts";

const t = text.review;

/** Steps through a run, each move beside a best one in its place. */
export function quiltReview(start: QuiltBoard, review: Review, reviewing: Reviewing): string {
  const views = [createQuiltView(start), createQuiltView(start)];
  const captions = [h("figcaption"), h("figcaption", {}, t.bestMove)];
  return stepThrough(start, review, reviewing, {
    figures: views.map(({ board }, side) => h("figure", {}, captions[side], board)),
    look: (move) => chip(colorOfMove(move)),
    show({ move, cost, best }, at) {
      const before = sceneOf(quilt, start, reviewing.moves.slice(0, at));
      const after = sceneOf(quilt, before.board, [move]);
      const refuted = refutedAt(review, at, after.board);
      const why = refuted && quiltReason(refuted);
      fill(captions[0]!, why ? t.afterYours : t.yours);
      views[0]!.show(why ? after : before, why?.marks ?? { chosen: [move] });
      views[1]!.show(before, { chosen: cost === 0 ? [move] : best });
      const better = !!cost && coach.review.instead([moveName(start, best[0]!)]);
      return [better, " ", ...(why?.words ?? [])];
    },
  });
}
