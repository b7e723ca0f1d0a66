// A hint that reasons: the lamps to look at, then what they settle, and only then the square.
import type { Line } from "../../../core/coach.ts";
import { LAST_HINT_STEP } from "../../../player/play/run.ts";
import type { Run } from "../../../player/storage/saves.ts";
import { placeName } from "../../../ui/boards/tiles.ts";
import { button, h, spoken } from "../../../ui/dom.ts";
import type { Guidance, Hinting } from "../../../ui/face.ts";
import type { Deduction } from "../coach/deduce/deduce.ts";
import type { LightsHint } from "../coach/insight.ts";
import { type LightsBoard, OFF, oddOnes, switchesOf } from "../rules.ts";
import play from "../words/en/play.ts";
import t from "../words/en/reasons.ts";
import { moveName } from "./names.ts";
import { notesOf, remarked } from "./pencil.ts";
import "./ringed.css";

const termsOf = (start: LightsBoard) => ({
  control: t.controls[switchesOf(start) ? "switch" : start.tiles ? "tile" : "square"],
  isLit: start.goal === OFF,
});

/** A deduction as a question, or as a whole reason. */
function sentenceOf(start: LightsBoard, run: Run, step: Deduction, form: "ask" | "tell"): string {
  const facts = {
    ...termsOf(start),
    lamps: step.lamps.length,
    isPress: step.press.length > 0,
    hasChain: step.rule === "suppose" && step.chain.length > 0,
    isStuck: step.rule === "suppose" && step.end === "stuck",
  };
  const made = oddOnes(run.moves);
  const hasPlans = !!run.pencil?.press.some((move) => !made.includes(move));
  return t.sentence(t[form][step.rule](facts), hasPlans);
}

/** The deduction on the board, and for a screen reader, where its parts are. */
function drawingOf(start: LightsBoard, run: Run, step: Deduction, ruledOut: Line) {
  const isSupposed = step.rule === "suppose";
  const chain = isSupposed ? step.chain : [];
  const nudged = isSupposed ? [...step.press, ...step.skip] : [];
  const notes = {
    "ruled-out": ruledOut,
    "then-press": chain.flatMap(({ press }) => press),
    "then-skip": chain.flatMap(({ skip }) => skip),
  };
  const names = (moves: Line) => moves.map((move) => moveName(start, move));
  const lampName = (cell: number) =>
    switchesOf(start) ? play.lamp(cell + 1) : placeName(start, cell);
  const lists: [string, string[]][] = [
    [t.ringed, step.lamps.map(lampName)],
    [t.dashed, names(nudged)],
    ...Object.entries(notes).map(([kind, moves]): [string, string[]] => [
      t.notes[kind as keyof typeof notes],
      names(moves),
    ]),
  ];
  const places = lists.map(([label, list]) =>
    list.length ? ` ${label}: ${list.join("; ")}.` : "",
  );
  return {
    marks: { ringed: step.lamps, nudged, notes: notesOf(run, notes) },
    places: spoken(places.join("")),
  };
}

export function deduce(
  start: LightsBoard,
  { insight, move }: LightsHint,
  { run, lead, setPencil }: Hinting,
): Guidance | undefined {
  const isLast = run.hintStep === LAST_HINT_STEP;
  const opening = [h("b", {}, lead), " "];
  if (insight?.kind === "deduced") {
    const { first, pressing, ruledOut } = insight;
    if (isLast) {
      if (!pressing) return undefined;
      const { marks, places } = drawingOf(start, run, pressing, ruledOut);
      const reason = sentenceOf(start, run, pressing, "tell");
      const words = [...opening, ruledOut.length > 0 && `${t.furtherSteps} `, reason, places];
      return { words, marks: { ...marks, hinted: [move] } };
    }
    if (run.hintStep === 1) {
      const { marks, places } = drawingOf(start, run, first, []);
      return { words: [...opening, sentenceOf(start, run, first, "ask"), places], marks };
    }
    const { marks, places } = drawingOf(start, run, first, first.skip);
    const note = () => setPencil(remarked(run, first.skip, "skip"));
    const offer = first.skip.length > 0 && button("link", note, t.pencil.accept);
    return { words: [sentenceOf(start, run, first, "tell"), places, " ", offer], marks };
  }
  if (!insight || isLast) return undefined;
  if (insight.kind === "wrong-mark") {
    const rubOut = button("link", () => setPencil(remarked(run, [insight.move])), t.pencil.rubOut);
    return {
      words: [t.wrongMark(moveName(start, insight.move)), " ", rubOut],
      marks: { nudged: [insight.move] },
    };
  }
  if (run.hintStep !== 1) return undefined;
  const advice =
    insight.kind === "marks-solve" ? t.marksSolve : t.noDeduction(t.methods[insight.method]);
  return { words: [...opening, advice] };
}
