import t from "#text/solver";
import { MAX_SIDE, type Size } from "../../../core/grid.ts";
import {
  asDrawn,
  type Layout,
  layoutOf,
  SHORTEST_RING,
  TILINGS,
  type Tiling,
} from "../../../core/tiling.ts";
import { button, h } from "../../dom.ts";
import { checkbox, field, select } from "../../shell/forms.ts";
import type { Edit, Kit, Panel } from "../kit.ts";
import { createCounter } from "./counter.ts";

/** A ring keeps the first row. */
const fitted = (layout: Layout): Layout =>
  layout.tiles === "ring"
    ? { tiles: "ring", width: Math.max(layout.width, SHORTEST_RING), height: 1 }
    : layoutOf(layout);

/** A board's size, tiles and rules. */
export function createSetup(kit: Kit, edit: Edit): Panel {
  // The picture's frame would no longer fit the board.
  const lay = (change: Partial<Layout>) =>
    edit((draft) => ({
      ...draft,
      board: kit.resized(draft.board, fitted({ ...draft.board, ...change })),
      scan: undefined,
    }));
  let sideNames: readonly (keyof Size)[];
  const range = { min: 1, max: MAX_SIDE };
  const counters = [t.columns, t.rows].map((label, index) =>
    createCounter(label, range, (length) => lay({ [sideNames[index]!]: length })),
  );
  const ring = createCounter(t.ringLength, { ...range, min: SHORTEST_RING }, (width) =>
    lay({ width }),
  );
  const tiles = select(
    TILINGS.map((tiling) => [tiling, t.tilings[tiling]]),
    "squares",
  );
  tiles.onchange = () => lay({ tiles: tiles.value as Tiling });
  const sideways = checkbox(false, (isOn) => lay({ sideways: isOn }));
  const sidewaysField = field(t.sideways, sideways);
  const clear = button(
    "button",
    () => edit(({ board }) => ({ board: kit.cleared(board) })),
    t.clear,
  );
  const rules = kit.createRules?.(edit);
  return {
    element: h(
      "section",
      { class: "stack setup", "aria-label": t.setup },
      h("div", "heading-row", h("h2", {}, t.setup), clear),
      h("div", "counters", ...[...counters, ring].map(({ element }) => element)),
      h("div", {}, field(t.tiles, tiles), sidewaysField),
      rules?.element,
    ),
    show(draft) {
      const { board } = draft;
      sideNames = asDrawn(board, ["width", "height"] as const);
      const isRing = board.tiles === "ring";
      const sides = kit.sides?.(board);
      for (const [index, side] of sideNames.entries()) {
        counters[index]!.show(board[side], sides);
        counters[index]!.element.hidden = isRing;
      }
      ring.show(board.width);
      ring.element.hidden = !isRing;
      tiles.value = board.tiles ?? "squares";
      sideways.checked = !!board.sideways;
      sidewaysField.hidden = isRing;
      rules?.show(draft);
    },
  };
}
