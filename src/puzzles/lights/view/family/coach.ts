import { place } from "../../../../core/grid.ts";
import { placeName } from "../../../../ui/boards/tiles.ts";
import type { CoachFace, Face } from "../../../../ui/face.ts";
import { kindOf, type LightsBoard, switchesOf } from "../../rules.ts";
import plain from "../../words/en/coach.ts";
import t from "../../words/en/family-coach.ts";
import { lightsCoach } from "../coach.ts";
import { lightsReview } from "../review.ts";
import { stepReview } from "./review.ts";
import { createFamilyView } from "./view.ts";

/** Whether a run is a set of squares, as in the plain game, so that the plain words are true. */
const isSetOfSquares = (board: LightsBoard) => ["plain", "set"].includes(kindOf(board));

export function familyCoach(moveName: Face<LightsBoard>["moveName"]): CoachFace<LightsBoard> {
  return {
    nudge(start, hint) {
      const { nudge } = hint;
      if (switchesOf(start)) return t.nudge.switches(nudge.map((move) => move + 1));
      const isRow =
        start.height > 1 && new Set(nudge.map((cell) => place(start, cell)[0])).size === 1;
      return isRow ? lightsCoach.nudge(start, hint) : t.nudge.ringed;
    },
    why(start, hint) {
      const { why } = hint;
      if (why.kind === "only-way") return t.onlyWay(placeName(start, why.lamp));
      if (why.kind === "counted") return t.counted(why.times, why.presses);
      if (why.kind === "in-order") return t.inOrder(why.times, why.presses);
      return lightsCoach.why(start, hint);
    },
    async review(start, { body, solver, ...options }) {
      if (isSetOfSquares(start)) {
        const sets = await solver("compareSets", start, options);
        return sets && lightsReview(body, start, options.moves, sets, createFamilyView);
      }
      const analysis = await solver("review", start, options);
      return analysis && stepReview(body, start, analysis, moveName);
    },
    praise(start, run) {
      if (isSetOfSquares(start)) return lightsCoach.praise(start, run);
      const sorted = run.moves.toSorted((a, b) => a - b);
      const hasCircled = sorted.some((move, index) => sorted[index + start.states - 1] === move);
      if (hasCircled) return undefined;
      if (start.states > 2) return t.noCircle;
      return switchesOf(start) ? t.noRepeat : plain.praise.noRepeat;
    },
  };
}
