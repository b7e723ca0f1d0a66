import t from "#text/result";
import type { ReviewedMove } from "../../core/coach.ts";
import { button, type Child, fill, h, iconButton, set, setEnabled } from "../dom.ts";
import { BACK, FORWARD } from "../icons.ts";

export const verdictOf = ({ cost }: ReviewedMove): "unknown" | "cost" | "best" =>
  cost === undefined ? "unknown" : cost > 0 ? "cost" : "best";

interface Steps {
  /** A move's button, for the eye and in words. */
  look(reviewed: ReviewedMove, index: number): Child;
  label(reviewed: ReviewedMove, index: number): string;
  /** Draws the position at a move, and gives what to say of it. */
  show(reviewed: ReviewedMove, index: number): Child[];
}

/**
 * Moves through a reviewed run: by a button for each move, by Previous and Next, or by the arrow
 * keys anywhere in the dialog around `body`. `go()` opens it at the first slip.
 */
export function stepThrough(
  body: HTMLElement,
  moves: readonly ReviewedMove[],
  { look, label, show }: Steps,
) {
  let at = 0;
  const steps: HTMLElement[] = moves.map((reviewed, index) => {
    const verdict = verdictOf(reviewed);
    const sign = { unknown: "?", cost: `+${reviewed.cost}`, best: "✓" }[verdict];
    const step = button(verdict, () => go(index), look(reviewed, index), h("small", {}, sign));
    set(step, { "aria-label": label(reviewed, index) });
    return step;
  });
  const note = h("p", { class: "note", role: "status" });
  const previous = iconButton("button", () => go(at - 1), BACK, t.previous);
  const next = iconButton("button", () => go(at + 1), FORWARD, t.next);
  const firstSlip = moves.findIndex(({ cost }) => cost);

  function go(index = Math.max(0, firstSlip)): void {
    if (!steps[index]) return;
    at = index;
    for (const [other, step] of steps.entries()) {
      set(step, { "aria-current": other === at, tabindex: other === at ? 0 : -1 });
    }
    setEnabled(previous, at > 0);
    setEnabled(next, at < steps.length - 1);
    fill(note, ...show(moves[at]!, at));
  }

  body.closest("dialog")!.onkeydown = ({ key, target }) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    // Something else, such as a move to try again, may have taken the steps' place.
    if (!by || !next.isConnected) return;
    go(at + by);
    if (steps.includes(target as HTMLElement)) steps[at]!.focus();
  };
  /** The review's parts: the steps, the `figures` side by side, the note, and the buttons. */
  const around = (figures: readonly Child[], action?: Child): HTMLElement[] => [
    h("div", "steps", ...steps),
    h("div", "pair", ...figures),
    note,
    h("div", "actions", previous, action, next),
  ];
  return { around, go, at: () => at };
}
