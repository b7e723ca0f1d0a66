// How boards come to a named page: from links, text and screenshots.

import { range } from "../../../core/grid.ts";
import { nearest } from "../../../pictures/pixels.ts";
import type { PictureReading } from "../../../pictures/read.ts";
import { button, h } from "../../../ui/dom.ts";
import type { Kit } from "../../../ui/solver/kit.ts";
import type { Draft } from "../../../ui/solver/state.ts";
import { capital } from "../../../ui/text/format.ts";
import { withLamp } from "../editor/edits.ts";
import { lightsKit } from "../editor/kit.ts";
import { type LightsBoard, lampsOf, switched } from "../rules.ts";
import { lightsBoard } from "../variant.ts";
import t from "../words/en/named.ts";
import { type Form, recognize } from "./forms.ts";

export function namedKit(forms: readonly Form[], first: Form): Kit<LightsBoard> {
  const formOf = (board: LightsBoard) => recognize(forms, board)?.form ?? first;
  const draftOf = (board: LightsBoard) => ({ board: recognize(forms, board)?.board ?? board });

  /** A picture gives the position alone. One of another size stays as it was read, to be marked. */
  function fromPicture({ grid, colors }: PictureReading, last: Draft<LightsBoard>) {
    const { board, form } = recognize(forms, last.board) ?? { board: first.blank, form: first };
    if (grid.width !== board.width || grid.height !== board.height) {
      return { board: lightsBoard(grid, { states: colors.length }) };
    }
    const { screenshot } = form.skin;
    const stateOf = (id: number) =>
      // What looks like the background is a piece that is dark.
      id === colors.length
        ? 0
        : typeof screenshot === "object"
          ? nearest(screenshot, colors[id]!)
          : id;
    const cells = [...board.cells];
    for (const cell of lampsOf(board)) cells[cell] = stateOf(grid.cells[cell]!);
    return { board: { ...board, cells } };
  }

  return {
    ...lightsKit,
    sample: () => first.blank,
    fromLink: draftOf,
    fromReading: ({ board }) => draftOf(board),
    pictureOptions: () => ({ states: first.blank.states }),
    fromPicture,
    inks: ({ board }) =>
      range(board.states).map((state) => ({
        name: capital(formOf(board).skin.words.state(state, board.states)),
        stroke: () => (now, cell) =>
          now.cells[cell] === now.states ? now : withLamp(now, cell, state),
      })),
    createGuess(edit) {
      const swap = () => edit((draft) => ({ ...draft, board: switched(draft.board) }));
      const canSwap = first.skin.screenshot === "brightness";
      return { element: h("p", "guess", canSwap && button("link", swap, t.swap)), show() {} };
    },
  };
}
