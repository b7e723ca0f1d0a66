import { replay } from "../../../core/rules.ts";
import { placeName } from "../../../ui/boards/tiles.ts";
import { nameOf } from "../../../ui/colors/colors.ts";
import type { CoachFace } from "../../../ui/face.ts";
import { countJoined } from "../regions.ts";
import { cellOfMove, type QuiltBoard, quilt } from "../rules.ts";
import t from "../words/en/coach.ts";
import { quiltReason } from "./reason.ts";
import { quiltReview } from "./review.ts";

export const quiltCoach: CoachFace<QuiltBoard> = {
  nudge: (start, { nudge }) => t.nudge(nudge.map((move) => placeName(start, cellOfMove(move)))),
  why(_start, { why }) {
    if (why.kind === "clears") return t.why.clears(nameOf(why.color));
    return "regions" in why ? t.why[why.kind](why.regions) : t.why[why.kind];
  },
  reason: quiltReason,
  async review(start, reviewing) {
    const analysis = await reviewing.solver("review", start, reviewing);
    return analysis && quiltReview(start, analysis, reviewing);
  },
  praise(start, { moves }) {
    const boards = replay(quilt, start, moves)!;
    const most = Math.max(...moves.map((move, index) => countJoined(boards[index]!, move)));
    return most > 1 ? t.praise(most) : undefined;
  },
};
