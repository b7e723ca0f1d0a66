import text from "#text/coach";
import result from "#text/result";
import type { Review, ReviewedMove } from "../../core/coach.ts";
import type { AnyBoard } from "../../core/puzzle.ts";
import { sceneOf } from "../../core/scene.ts";
import { button, type Child, fill, h, iconButton, set, setEnabled } from "../dom.ts";
import type { Reviewing } from "../face.ts";
import { BACK, FORWARD } from "../icons.ts";
import { tryAgain } from "./try-again.ts";

const t = text.review;

/** A puzzle's share of a review. */
interface Steps {
  /** What goes above the steps. */
  readonly chart?: Child;
  /** The boards that stand side by side. */
  readonly figures: readonly Child[];
  /** A move's button, for the eye. */
  look(move: number, index: number): Child;
  /** Draws the position at a move, and gives what to say after its verdict. */
  show(reviewed: ReviewedMove, index: number): Child[];
}

export const isProven = ({ par, moves }: Review): boolean =>
  par !== undefined && moves.every(({ cost }) => cost !== undefined);

function markOf({ cost }: ReviewedMove): [kind: string, sign: string, verdict: string] {
  if (cost === undefined) return ["unknown", "?", t.unknown];
  return cost ? ["cost", `+${cost}`, t.cost(cost)] : ["best", "✓", t.best];
}

/**
 * Draws a reviewed run, open at its first slip, and sums it up in words. One moves through it by a
 * button for each move, by Previous and Next, or by the arrow keys anywhere in the dialog.
 */
export function stepThrough(
  start: AnyBoard,
  review: Review,
  reviewing: Reviewing,
  { chart, figures, look, show }: Steps,
): string {
  const { body, face } = reviewing;
  const { par, moves } = review;
  const slips = [...moves.keys()].filter((index) => moves[index]!.cost);
  const steps: HTMLElement[] = moves.map((reviewed, index) => {
    const [kind, sign, verdict] = markOf(reviewed);
    const step = button(kind, () => go(index), look(reviewed.move, index), h("small", {}, sign));
    set(step, { "aria-label": t.step(index + 1, face.moveName(start, reviewed.move), verdict) });
    return step;
  });
  const note = h("p", { class: "note", role: "status" });
  const previous = iconButton("button", () => go(at - 1), BACK, result.previous);
  const next = iconButton("button", () => go(at + 1), FORWARD, result.next);
  const again = button("button", () => retry(at), t.retry);
  const overview = h(
    "div",
    "review",
    chart,
    h("div", "steps", ...steps),
    h("div", "pair", ...figures),
    note,
    h("div", "actions", previous, again, next),
  );
  let at = 0;

  function go(index: number): void {
    const reviewed = moves[index];
    if (!reviewed) return;
    at = index;
    for (const [other, step] of steps.entries()) {
      set(step, { "aria-current": other === at, tabindex: other === at ? 0 : -1 });
    }
    setEnabled(previous, at > 0);
    setEnabled(next, at < steps.length - 1);
    setEnabled(again, !!reviewed.line);
    again.classList.toggle("primary", !!reviewed.cost);
    fill(note, h("b", {}, `${steps[at]!.ariaLabel}.`), " ", ...show(reviewed, at));
  }

  function retry(index: number): void {
    const nextSlip = slips.find((slip) => slip > index && moves[slip]!.line);
    const { board } = sceneOf(face.puzzle.rules, start, reviewing.moves.slice(0, index));
    function back(): void {
      fill(body, overview);
      go(index);
      again.focus();
    }
    tryAgain(reviewing, { board, number: index + 1, reviewed: moves[index]! }, [
      button("button", back, t.back),
      !!nextSlip && button("button", () => retry(nextSlip), t.nextSlip),
    ]);
  }

  body.closest("dialog")!.onkeydown = ({ key, target }) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!by || !overview.isConnected) return;
    go(at + by);
    if (steps.includes(target as HTMLElement)) steps[at]!.focus();
  };
  fill(body, overview);
  go(slips[0] ?? 0);
  if (!isProven(review)) return t.unproven;
  return slips.length ? t.slipped(slips.length, par!) : t.perfect(par!);
}
