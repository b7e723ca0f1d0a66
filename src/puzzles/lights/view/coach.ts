import { place } from "../../../core/grid.ts";
import { placeName } from "../../../ui/boards/tiles.ts";
import { h } from "../../../ui/dom.ts";
import type { CoachFace } from "../../../ui/face.ts";
import { type LightsBoard, oddOnes } from "../rules.ts";
import t from "../words/en/coach.ts";
import { lightsReview } from "./review.ts";

const fromOne = (columns: readonly number[]): number[] => columns.map((column) => column + 1);

export const lightsCoach: CoachFace<LightsBoard> = {
  nudge: (start, { move }) => t.nudge(place(start, move)[0]),
  why: (_start, { why }) =>
    t.why[why.kind as keyof typeof t.why]("squares" in why ? why.squares : 0),
  tutor(start, { step }) {
    if (step.step === "done") return { words: [] };
    const hinted = [step.press];
    const square = placeName(start, step.press);
    if (step.step === "chase") return { words: [t.tutor.chase(square)], marks: { hinted } };
    const lastRow = start.cells.length - start.width;
    const reading = t.tutor.top(fromOne(step.bottom), fromOne(step.top));
    return {
      words: [h("b", {}, reading), ` ${t.tutor.press(square)}`],
      marks: { hinted, nudged: step.bottom.map((column) => lastRow + column) },
    };
  },
  async review(start, { body, solver, ...options }) {
    const sets = await solver("compareSets", start, options);
    return sets && lightsReview(body, start, options.moves, sets);
  },
  praise(_start, { moves, isTutored }) {
    if (isTutored) return t.praise.chased;
    const counted = oddOnes(moves).length;
    return counted === moves.length ? t.praise.noRepeat : t.praise.withoutRepeats(counted);
  },
};
