import { range } from "../../core/grid.ts";
import { chip } from "../boards/colors.ts";
import { fill, h, set, setVariables } from "../dom.ts";

/** More slots than this go in two rows. */
const ONE_ROW = 19;

/** A chip for each move, in as many slots as the goal allows, so that the moves left can be seen. */
export function showHistory(list: HTMLElement, moves: readonly number[], goal: number): void {
  const slots = Math.max(goal, moves.length);
  const rows = slots > ONE_ROW ? 2 : 1;
  setVariables(list, { rows, columns: Math.max(1, Math.ceil(slots / rows)) });
  while (list.children.length > slots) list.lastChild!.remove();
  for (const index of range(slots)) {
    const move = moves[index];
    const item = list.children[index] ?? list.appendChild(h("li"));
    if (item.getAttribute("data-move") !== `${move}`) fill(item, move !== undefined && chip(move));
    const isOver = goal > 0 && index >= goal;
    set(item, {
      "data-move": move,
      "aria-hidden": move === undefined || undefined,
      class: isOver ? "over" : undefined,
    });
  }
}
