import t from "#text/solver";
import { MAX_SIDE, type Size } from "../../core/grid.ts";
import { button, h } from "../dom.ts";
import { createCounter } from "./counter.ts";
import type { Edit, Kit, Panel } from "./kit.ts";
import type { Draft } from "./state.ts";

/** A board's size and rules. */
export function createSetup(kit: Kit, edit: Edit): Panel {
  let draft: Draft;
  // The picture's frame no longer fits a board of another size.
  const resize = (size: Partial<Size>) =>
    edit({
      ...draft,
      board: kit.resized(draft.board, { ...draft.board, ...size }),
      scan: undefined,
    });
  const range = { min: 1, max: MAX_SIDE };
  const columns = createCounter(t.columns, range, (width) => resize({ width }));
  const rows = createCounter(t.rows, range, (height) => resize({ height }));
  const clear = button("button", () => edit({ board: kit.cleared(draft.board) }), t.clear);
  const rules = kit.createRules?.(edit);
  return {
    element: h(
      "section",
      { class: "stack setup", "aria-label": t.setup },
      h("div", "heading-row", h("h2", {}, t.setup), clear),
      h("div", "counters", columns.element, rows.element),
      rules?.element,
    ),
    show(next) {
      draft = next;
      const sides = kit.sides?.(draft.board);
      columns.show(draft.board.width, sides);
      rows.show(draft.board.height, sides);
      rules?.show(draft);
    },
  };
}
