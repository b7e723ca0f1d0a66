import play from "#text/play";
import { countsOf } from "../../../core/counts.ts";
import type { Marks } from "../../../ui/boards/view.ts";
import { set } from "../../../ui/dom.ts";
import type { LightsBoard } from "../rules.ts";
import t from "../words/en/play.ts";

const MARKS = ["hinted", "nudged", "chosen", "cancelled"] as const satisfies (keyof Marks)[];

/** Marks each move's control, and labels it with its `name` and its mark. */
export function showMarks(
  board: LightsBoard,
  controls: readonly HTMLElement[],
  marks: Marks,
  name: (move: number) => string,
): void {
  const marked = MARKS.map((mark) => new Set(marks[mark]));
  // With more than two states a chosen move may be made several times.
  const counts = countsOf(board.states > 2 ? (marks.chosen ?? []) : []);
  for (const [move, control] of controls.entries()) {
    const mark = MARKS.find((_, index) => marked[index]!.has(move));
    const times = counts.get(move);
    const note = marks.notes?.get(move);
    const label = [name(move), note?.label, times && t.times(times), mark && play.marks[mark]];
    set(control, {
      "data-mark": mark,
      "data-hinted": mark === "hinted" || undefined,
      "data-note": note?.kind,
      "data-times": times,
      "aria-label": label.filter(Boolean).join(", "),
    });
  }
}
