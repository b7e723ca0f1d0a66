import { place } from "../../../core/grid.ts";
import { placeName } from "../../../ui/boards/tiles.ts";
import { h } from "../../../ui/dom.ts";
import type { CoachFace } from "../../../ui/face.ts";
import {
  controlOf,
  hasStops,
  isTwoWay,
  kindOf,
  type LightsBoard,
  oddOnes,
  switchesOf,
} from "../rules.ts";
import t from "../words/en/coach.ts";
import { deduce } from "./deduction.ts";
import { wordsFor } from "./names.ts";
import { pencil } from "./pencil.ts";
import { setReview } from "./set-review.ts";
import { stepReview } from "./step-review.ts";

const fromOne = (indexes: readonly number[]): number[] => indexes.map((index) => index + 1);

/** Whether a run is a set of tiles, in which order does not matter and a repeat cancels. */
const isSet = (board: LightsBoard) => ["plain", "set"].includes(kindOf(board));

export const lightsCoach: CoachFace<LightsBoard> = {
  deduce,
  pencil,
  nudge(start, { nudge }) {
    if (switchesOf(start)) {
      const controls = new Set(nudge.map((move) => controlOf(start, move).control));
      return t.nudge.switches(fromOne([...controls].sort((a, b) => a - b)));
    }
    const [row, ...others] = new Set(nudge.map((cell) => place(start, cell)[0]));
    if (start.height === 1 || others.length > 0) return wordsFor(start, t.nudge.ringed);
    return (start.sideways ? t.nudge.column : t.nudge.row)(row!);
  },
  why(start, { why }) {
    if (why.kind === "only-way") return t.onlyWay(placeName(start, why.lamp));
    if (why.kind === "counted") return t.counted(why.times, why.presses);
    if (why.kind === "in-order") return t.inOrder(why.presses, why.times > 1 && !hasStops(start));
    return wordsFor(start, t.why[why.kind]("squares" in why ? why.squares : 0));
  },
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
  async review(start, reviewing) {
    const { body, solver, moves } = reviewing;
    if (isSet(start)) {
      const sets = await solver("compareSets", start, reviewing);
      return sets && wordsFor(start, setReview(body, start, moves, sets));
    }
    const analysis = await solver("review", start, reviewing);
    return analysis && stepReview(start, analysis, reviewing);
  },
  praise(start, { moves, isTutored }) {
    if (isTutored) return t.praise.chased;
    if (hasStops(start) || isTwoWay(start)) return undefined;
    const sorted = moves.toSorted((a, b) => a - b);
    const hasCircled = sorted.some((move, index) => sorted[index + start.states - 1] === move);
    if (hasCircled)
      return isSet(start) ? t.praise.withoutRepeats(oddOnes(moves).length) : undefined;
    if (start.states > 2) return t.praise.noCircle;
    return switchesOf(start) ? t.praise.noSwitchTwice : wordsFor(start, t.praise.noRepeat);
  },
};
