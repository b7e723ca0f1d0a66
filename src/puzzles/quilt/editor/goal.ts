import { fill, h } from "../../../ui/dom.ts";
import { field } from "../../../ui/shell/forms.ts";
import { namesOf } from "../../../ui/solver/colors.ts";
import type { Edit, Panel } from "../../../ui/solver/kit.ts";
import type { Draft } from "../../../ui/solver/state.ts";
import { type QuiltBoard, quiltBoard } from "../rules.ts";
import t from "../words/en/solver.ts";
import { offered } from "./brushes.ts";

/** The choice of the color to end in. */
export function createGoalField(edit: Edit<QuiltBoard>): Panel<QuiltBoard> {
  let draft: Draft<QuiltBoard>;
  const choice = h("select");
  choice.onchange = () => {
    const goal = choice.value ? Number(choice.value) : undefined;
    edit({ ...draft, board: quiltBoard(draft.board, goal) });
  };
  return {
    element: h("div", {}, field(t.goal, choice)),
    show(next) {
      draft = next;
      const nameOf = namesOf(draft);
      const options = offered(draft).map((id) => h("option", { value: id }, nameOf(id)));
      fill(choice, h("option", { value: "" }, t.anyColor), ...options);
      choice.value = `${draft.board.goal ?? ""}`;
    },
  };
}
