import { range } from "../../core/grid.ts";
import { fill, h, set, setVariables } from "../dom.ts";
import { chip } from "./colors.ts";

/** More slots than this go in two rows. */
const ONE_ROW = 19;

/** What each slot holds, which is quicker to ask here than of the page. */
const shown = new WeakMap<Element, string>();

/** A chip for each move, in as many slots as the goal allows, so that the moves left can be seen. */
export function showHistory(list: HTMLElement, moves: readonly number[], goal: number): void {
  const slots = Math.max(goal, moves.length);
  const rows = slots > ONE_ROW ? 2 : 1;
  setVariables(list, { rows, columns: Math.max(1, Math.ceil(slots / rows)) });
  while (list.children.length > slots) list.lastChild!.remove();
  for (const index of range(slots)) {
    const slot = list.children[index] ?? list.appendChild(h("li"));
    const move = moves[index];
    const isOver = goal > 0 && index >= goal;
    if (shown.get(slot) === `${move} ${isOver}`) continue;
    shown.set(slot, `${move} ${isOver}`);
    set(slot, { "aria-hidden": move === undefined || undefined, class: isOver ? "over" : "" });
    fill(slot, move !== undefined && chip(move));
  }
}
