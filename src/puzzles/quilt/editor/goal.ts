import { button, h } from "../../../ui/dom.ts";
import { field, setOptions } from "../../../ui/shell/forms.ts";
import { chipOf, namesOf } from "../../../ui/solver/board/colors.ts";
import type { Edit, Panel } from "../../../ui/solver/kit.ts";
import type { Draft } from "../../../ui/solver/state.ts";
import { type QuiltBoard, quiltBoard } from "../rules.ts";
import t from "../words/en/solver.ts";
import { offered } from "./brushes.ts";

/** The choice of the color to end in. */
export function createGoalField(edit: Edit<QuiltBoard>, noGoal: string): Panel<QuiltBoard> {
  const choice = h("select");
  choice.onchange = () => {
    const goal = choice.value ? Number(choice.value) : undefined;
    edit((draft) => ({ ...draft, board: quiltBoard(draft.board, goal) }));
  };
  return {
    element: h("div", {}, field(t.goal, choice)),
    show(draft) {
      const nameOf = namesOf(draft);
      const options = offered(draft).map((id) => [id, nameOf(id)] as const);
      setOptions(choice, [["", noGoal], ...options], draft.board.goal ?? "");
    },
  };
}

/** The same choice at one tap, for a page that waits on it. */
export function goalButtons(
  draft: Draft<QuiltBoard>,
  onChoose: (board: QuiltBoard) => void,
): HTMLElement {
  const buttons = offered(draft).map((id) =>
    button("button", () => onChoose(quiltBoard(draft.board, id)), chipOf(draft, id)),
  );
  return h("div", { class: "inks", role: "group", "aria-label": t.goal }, ...buttons);
}
