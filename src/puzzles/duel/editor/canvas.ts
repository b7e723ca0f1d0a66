import words from "#text/solver";
import { range } from "../../../core/grid.ts";
import { sceneOf } from "../../../core/scene.ts";
import type { View } from "../../../ui/boards/view.ts";
import { button, fill, h } from "../../../ui/dom.ts";
import { markPressed } from "../../../ui/shell/forms.ts";
import { createBoardFrame } from "../../../ui/solver/board/board-frame.ts";
import { chipOf, namesOf, shortGlyphOf } from "../../../ui/solver/board/colors.ts";
import { dragTip, listenForDrags } from "../../../ui/solver/board/drag.ts";
import { type Duel, duelPuzzle } from "../puzzle.ts";
import { legalColors, type Player, paintedCells } from "../rules.ts";
import { createDuelView } from "../view/view.ts";
import t from "../words/en/solver.ts";
import { type Change, edited, openingOf, played, positionIn, type State } from "./state.ts";

/** The board of the solver page, and the colors to paint it with. */
export function createCanvas(change: Change) {
  let state: State;
  let view: View<Duel>;
  let viewKey = "";
  const frame = createBoardFrame();
  const brushes = h("div", { class: "inks", role: "group", "aria-label": words.brush });

  function paint(cell: number, color: number): void {
    const doubts = state.doubts?.filter((doubt) => doubt !== cell);
    change({ ...edited(state, ({ cells }) => ({ cells: cells.with(cell, color) })), doubts });
    frame.say(frame.tileAt(cell).ariaLabel!);
  }

  /** Beside its picture a tap is a correction, which steps to the next color if no brush is in hand. */
  function onCell(cell: number): void {
    const color = paintedCells(positionIn(state))[cell]!;
    const brush = state.brush ?? (state.picture ? (color + 1) % state.board.colors : undefined);
    if (brush !== undefined) paint(cell, brush);
    else if (legalColors(positionIn(state)).includes(color)) change(played(state, color));
    else frame.showNote(t.notLegal(namesOf(state)(color)));
  }

  listenForDrags(frame.pane, () => {
    const { brush } = state;
    return brush === undefined ? undefined : (cell) => paint(cell, brush);
  });

  function rebuild(colorNames: readonly string[], symbols: readonly string[]): void {
    const playerName = (player: Player) => t.corners[player];
    view = createDuelView(state.board, { onCell, symbols, colorNames, playerName });
    frame.setView(view);
    const inks = colorNames.map((_, brush) =>
      button("button ink", () => change({ ...state, brush }), chipOf(state, brush)),
    );
    fill(brushes, ...inks, dragTip());
  }

  function show(next: State): void {
    state = next;
    frame.hideNote();
    const { board, moves, doubts, brush } = state;
    const colors = range(board.colors);
    const names = colors.map(namesOf(state));
    const glyphs = colors.map((color) => shortGlyphOf(state, color));
    const key = `${[board.width, board.height, names, glyphs]}`;
    if (key !== viewKey) rebuild(names, glyphs);
    viewKey = key;
    view.show(sceneOf(duelPuzzle.rules, openingOf(state), moves));
    frame.markDoubts(doubts ?? []);
    brushes.hidden = brush === undefined;
    markPressed(brushes.querySelectorAll("button"), brush);
  }

  return { element: frame.element, brushes, show, focus: () => view.focus() };
}
