import { countsOf } from "../../../../core/counts.ts";
import type { Marks } from "../../../../ui/boards/view.ts";
import { set } from "../../../../ui/dom.ts";
import type { LightsBoard } from "../../rules.ts";
import t from "../../words/en/family.ts";

/**
 * With more than two states a chosen move may be made several times, and says how many. This shows
 * that on each control, and gives the words to add to its label.
 */
export function showCounts(
  controls: readonly HTMLElement[],
  { chosen = [] }: Marks,
  board: LightsBoard,
) {
  const counts = countsOf(board.states > 2 ? chosen : []);
  for (const [move, control] of controls.entries())
    set(control, { "data-times": counts.get(move) });
  return (move: number): string => (counts.has(move) ? `, ${t.times(counts.get(move)!)}` : "");
}
