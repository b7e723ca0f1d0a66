// Pencil marks. They load with the coach, so a player who makes none pays nothing for them.
import type { Line, Pencil } from "../../../core/coach.ts";
import type { Run } from "../../../player/storage/saves.ts";
import { button, h } from "../../../ui/dom.ts";
import type { CoachFace } from "../../../ui/face.ts";
import { type LightsBoard, movesOf, oddOnes } from "../rules.ts";
import t from "../words/en/reasons.ts";
import { moveName } from "./names.ts";
import "./pencil.css";

type Kind = keyof typeof t.notes;

const NONE: Pencil = { press: [], skip: [] };

/** The run's marks, a tick on each move that is made, and any notes of a hint's own. */
export function notesOf({ moves, pencil = NONE }: Run, more: Partial<Record<Kind, Line>> = {}) {
  const kinds = Object.entries({ ...pencil, made: oddOnes(moves), ...more }) as [Kind, Line][];
  return new Map(
    kinds.flatMap(([kind, list]) => list.map((move) => [move, { kind, label: t.notes[kind] }])),
  );
}

/** The marks, with these moves marked anew or, with no `kind`, rubbed out. */
export function remarked(
  { pencil = NONE }: Run,
  moves: Line,
  kind?: keyof Pencil,
): Pencil | undefined {
  const listOf = (own: keyof Pencil) =>
    [...pencil[own].filter((move) => !moves.includes(move)), ...(own === kind ? moves : [])].sort(
      (a, b) => a - b,
    );
  const [press, skip] = [listOf("press"), listOf("skip")];
  return press.length + skip.length > 0 ? { press, skip } : undefined;
}

/** What the latest marking changed. */
function describeChange(start: LightsBoard, before: Run, after: Run): string {
  const [old, now] = [notesOf(before), notesOf(after)];
  const changed = movesOf(start).filter((move) => old.get(move)?.kind !== now.get(move)?.kind);
  const [first] = changed;
  if (first === undefined) return t.pencil.settled;
  const label = now.get(first)?.label ?? t.pencil.unmarked;
  return changed.length > 1
    ? t.pencil.several(changed.length, label)
    : t.pencil.one(moveName(start, first), label);
}

export const pencil: NonNullable<CoachFace<LightsBoard>["pencil"]> = {
  next(start, run, move) {
    const kind = notesOf(run).get(move)?.kind;
    if (kind === "made" || !movesOf(start).includes(move)) return run.pencil;
    return remarked(run, [move], kind ? (kind === "skip" ? "press" : undefined) : "skip");
  },
  show(start, { run, lastAction }, setPencil) {
    const change =
      lastAction?.action.type === "mark" && describeChange(start, lastAction.before.run, run);
    const marks = run.pencil || run.isPenciling ? { notes: notesOf(run) } : {};
    if (!run.isPenciling) return change ? { marks, words: [change] } : { marks };
    const rubOut = run.pencil && button("link", () => setPencil(undefined), t.pencil.rubOutAll);
    return { marks, words: [h("b", {}, t.pencil.on), ` ${change || t.pencil.how} `, rubOut] };
  },
};
