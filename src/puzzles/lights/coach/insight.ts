// What a hint can tell a player from their own presses and pencil marks.
import type { Hint, Line, Pencil } from "../../../core/coach.ts";
import { netMoves } from "../net.ts";
import { hasPencil, kindOf, type LightsBoard, movesOf, press } from "../rules.ts";
import { quickSets } from "../solve/linear/listing.ts";
import { variantOf } from "../variant.ts";
import { type LightsWhy, lightsCoaching } from "./coach.ts";
import { type Deduction, deductions, gradeOf, isDeducible } from "./deduce/deduce.ts";
import { isDone, marked, type Sheet, sheetOf } from "./deduce/sheet.ts";
import { type Suppose, suppose } from "./deduce/suppose.ts";

type Method = "mirror" | "tutor" | "chase" | "guess";

interface Deduced {
  readonly kind: "deduced";
  /** The simplest open deduction. */
  readonly first: Deduction;
  /** The first one that settles a press, if one is reached, and what is ruled out on the way. */
  readonly pressing: Deduction | undefined;
  readonly ruledOut: Line;
}

type Insight =
  | Deduced
  /** No shortest solution fits all the marks. This is one that the nearest solution does not fit. */
  | { readonly kind: "wrong-mark"; readonly move: number }
  | { readonly kind: "marks-solve" }
  | { readonly kind: "no-deduction"; readonly method: Method };

export type LightsHint = Hint<LightsWhy> & { readonly insight?: Insight };

/** A hint draws only the marks of a supposition's steps, so each must be plain to see. */
const isPlain = (chain: Suppose["chain"]) =>
  chain.length <= 2 && chain.every((step) => gradeOf(step) === "one-lamp");

function deduce(sheet: Sheet): Deduced | undefined {
  const skips: Deduction[] = [];
  let pressing: Deduction | undefined;
  for (const step of deductions(sheet, (open) => suppose(open, isPlain))) {
    if (step.press.length > 0) {
      pressing = step;
      break;
    }
    skips.push(step);
  }
  const first = skips[0] ?? pressing;
  return first && { kind: "deduced", first, pressing, ruledOut: skips.flatMap(({ skip }) => skip) };
}

function methodFor(start: LightsBoard, shortest: Line): Method {
  const { width, tiles, sideways } = start;
  const { press, shapes, switches, wrap, locked } = variantOf(start);
  if (tiles || sideways || switches) return "guess";
  const twinOf = (cell: number) => cell + width - 1 - 2 * (cell % width);
  if (shortest.every((cell) => shortest.includes(twinOf(cell)))) return "mirror";
  if (kindOf(start) === "plain") return "tutor";
  return press || shapes || wrap || locked ? "guess" : "chase";
}

/** The hint as it is, where a press must first be cancelled or one press is left to find. */
export function withInsight(
  start: LightsBoard,
  moves: Line,
  hint: Hint<LightsWhy>,
  pencil: Pencil = { press: [], skip: [] },
): LightsHint {
  if (!hasPencil(start)) return hint;
  const made = netMoves(start, moves);
  const sets = quickSets(start)?.filter((set) => made.every((move) => set.includes(move)));
  if (!sets?.length) return hint;

  const open = new Set(movesOf(start).filter((move) => !made.includes(move)));
  const planned = pencil.press.filter((move) => open.has(move));
  const skip = pencil.skip.filter((move) => open.has(move));
  const misfitsOf = (set: Line) => [
    ...planned.filter((move) => !set.includes(move)),
    ...skip.filter((move) => set.includes(move)),
  ];
  const set = sets.reduce((a, b) => (misfitsOf(b).length < misfitsOf(a).length ? b : a));
  const rest = set.filter((move) => open.has(move));
  const run = { moves, isShortest: true };
  const advice = lightsCoaching(start).advise(press(start, made), rest, run);
  const fitted = { ...hint, ...advice, isBest: true };

  const [misfit] = misfitsOf(set);
  if (misfit !== undefined) return { ...fitted, insight: { kind: "wrong-mark", move: misfit } };
  const sheet = marked(sheetOf(start, set.length), { press: [...made, ...planned], skip });
  if (isDone(sheet)) return { ...fitted, insight: { kind: "marks-solve" } };
  if (rest.length === 1) return fitted;
  const deduced = isDeducible(start) && deduce(sheet);
  if (deduced)
    return { ...fitted, move: deduced.pressing?.press[0] ?? advice.move, insight: deduced };
  return { ...fitted, insight: { kind: "no-deduction", method: methodFor(start, set) } };
}
