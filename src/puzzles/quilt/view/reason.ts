import { showReason } from "../../../ui/coach/reason.ts";
import type { Guidance, Refuted } from "../../../ui/face.ts";
import { mapRegions } from "../regions.ts";
import type { QuiltBoard } from "../rules.ts";
import t from "../words/en/coach.ts";

export function quiltReason(refuted: Refuted<QuiltBoard>): Guidance {
  const { goal } = refuted.board;
  const { tiles, colors, colorsBesideGoal } = t.reason;
  // A color's last region here gets its ring, and the largest has most room for one.
  const middles = mapRegions(refuted.board)
    .all.filter(({ color }) => color !== goal)
    .sort((a, b) => a.cells.length - b.cells.length)
    .map(({ middle }) => middle);
  const words = { tiles, colors: goal === undefined ? colors : colorsBesideGoal };
  return showReason(refuted, words, middles);
}
