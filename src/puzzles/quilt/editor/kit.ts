// Quilt on the solver page.
import { digits } from "../../../core/grid.ts";
import { chip } from "../../../ui/colors/colors.ts";
import { button, fill, h } from "../../../ui/dom.ts";
import { refit } from "../../../ui/solver/board/cells.ts";
import {
  chipOf,
  inLikelyColors,
  linkedDraft,
  namesOf,
  shortGlyphOf,
} from "../../../ui/solver/board/colors.ts";
import type { Kit } from "../../../ui/solver/kit.ts";
import type { Draft } from "../../../ui/solver/state.ts";
import { colorOfMove, GAP, type QuiltBoard, quiltBoard } from "../rules.ts";
import { moveName } from "../view/names.ts";
import t from "../words/en/solver.ts";
import { brushes, inks, offered } from "./brushes.ts";
import "./editor.css";
import { createGoalField } from "./goal.ts";
import { createEditorView, drawMove } from "./view.ts";

const SAMPLE = "0013100/0113110/1122211/3320233/1122211/0113110/0013100";

/** What a picture's reading took for gaps becomes the spare color. */
function withoutGaps(draft: Draft<QuiltBoard>): Draft<QuiltBoard> {
  const { board } = draft;
  const spare = offered(draft).at(-1)!;
  const cells = board.cells.map((cell) => (cell === GAP ? spare : cell));
  return { ...draft, board: quiltBoard({ ...board, cells }, board.goal) };
}

/** The two places that ask for the goal. `noGoal` is what the choice reads until one is made. */
export const goalPanels = (
  noGoal: string,
): Pick<Kit<QuiltBoard>, "createGuess" | "createRules"> => ({
  createGuess(edit) {
    const goal = createGoalField(edit, noGoal);
    const count = h("span");
    const gaps = h(
      "p",
      "guess",
      count,
      button("link", () => edit(withoutGaps), t.notGaps),
    );
    return {
      element: h("div", "stack", goal.element, gaps),
      show(draft) {
        goal.show(draft);
        const { length } = draft.board.cells.filter((cell) => cell === GAP);
        gaps.hidden = length === 0;
        fill(count, t.gaps(length));
      },
    };
  },
  createRules(edit) {
    const { element, show } = createGoalField(edit, noGoal);
    return {
      element,
      show(draft) {
        // While a picture is being checked, the choice is under that.
        element.hidden = !!draft.scan;
        show(draft);
      },
    };
  },
});

export const quiltKit: Kit<QuiltBoard> = {
  sample: () => quiltBoard(digits(SAMPLE)),
  fromReading({ board, symbols: typed }) {
    const { ids, cells, symbols } = inLikelyColors(board, typed);
    return { board: quiltBoard({ ...board, cells }, ids[board.goal ?? -1]), symbols };
  },
  fromLink: (board, symbols) => linkedDraft(board, board.colors, symbols),
  // A picture that is read again may number its colors anew, so no goal is kept.
  fromPicture: ({ grid, colors }) => ({ board: quiltBoard(grid), colors }),
  resized(board, layout) {
    const cells = refit(board.cells, board, layout, board.colors[0] ?? 0);
    return quiltBoard({ ...layout, cells }, board.goal);
  },
  cleared: (board) => quiltBoard({ ...board, cells: board.cells.map(() => 0) }),

  createView: createEditorView,
  viewKey: ({ symbols, colors }) => JSON.stringify([symbols, colors]),
  brushes,
  inks,
  ...goalPanels(t.anyColor),

  moveName: (draft, move) => moveName(draft.board, move, namesOf(draft)),
  moveLook: (draft, move) => chip(colorOfMove(move), shortGlyphOf(draft, colorOfMove(move))),
  drawMove,
  moveList(draft, moves) {
    const nameOf = namesOf(draft);
    return moves.map((move) =>
      chipOf(draft, colorOfMove(move), moveName(draft.board, move, nameOf)),
    );
  },
};
