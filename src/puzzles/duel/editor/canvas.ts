import words from "#text/solver";
import { range } from "../../../core/grid.ts";
import { sceneOf } from "../../../core/scene.ts";
import type { View } from "../../../ui/boards/view.ts";
import { letterOf } from "../../../ui/colors/colors.ts";
import { button, fill, h, set } from "../../../ui/dom.ts";
import { listenForKeys } from "../../../ui/play/keys.ts";
import { createCanvasNote } from "../../../ui/solver/canvas-note.ts";
import { chipOf, namesOf, shortGlyphOf } from "../../../ui/solver/colors.ts";
import { dragTip, listenForDrags } from "../../../ui/solver/drag.ts";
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
  let life = new AbortController();
  const frame = h("div", "canvas");
  const note = createCanvasNote();
  const brushes = h("div", { class: "duel-brushes", role: "group", "aria-label": words.brush });

  function paint(cell: number, color: number): void {
    const doubts = state.doubts?.filter((doubt) => doubt !== cell);
    change({ ...edited(state, ({ cells }) => ({ cells: cells.with(cell, color) })), doubts });
  }

  /** Beside its picture a tap is a correction, which steps to the next color if no brush is in hand. */
  function onCell(cell: number): void {
    const color = paintedCells(positionIn(state))[cell]!;
    const brush = state.brush ?? (state.picture ? (color + 1) % state.board.colors : undefined);
    if (brush !== undefined) paint(cell, brush);
    else if (legalColors(positionIn(state)).includes(color)) change(played(state, color));
    else note.show(t.notLegal(namesOf(state)(color)));
  }

  listenForDrags(frame, () => {
    const { brush } = state;
    return brush === undefined ? undefined : (cell) => paint(cell, brush);
  });

  function rebuild(colorNames: readonly string[], symbols: readonly string[]): void {
    const playerName = (player: Player) => t.corners[player];
    view = createDuelView(state.board, { onCell, symbols, colorNames, playerName });
    fill(frame, view.board);
    life.abort();
    life = new AbortController();
    listenForKeys({ root: frame, view, signal: life.signal });
    const inks = colorNames.map((_, brush) =>
      button("round", () => change({ ...state, brush }), chipOf(state, brush)),
    );
    fill(brushes, ...inks, dragTip());
  }

  function show(next: State): void {
    state = next;
    note.hide();
    const { board, moves, doubts, brush } = state;
    const colors = range(board.colors);
    const names = colors.map(namesOf(state));
    const glyphs = colors.map((color) => shortGlyphOf(state, color) ?? letterOf(color));
    const key = `${[board.width, board.height, names, glyphs]}`;
    if (key !== viewKey) rebuild(names, glyphs);
    viewKey = key;
    view.show(sceneOf(duelPuzzle.rules, openingOf(state), moves));
    for (const [cell, tile] of frame.querySelectorAll(".tile").entries()) {
      const isDoubted = !!doubts?.includes(cell);
      tile.classList.toggle("doubted", isDoubted);
      set(tile, { "aria-description": isDoubted ? words.doubt : undefined });
    }
    brushes.hidden = brush === undefined;
    for (const [color, ink] of brushes.querySelectorAll("button").entries())
      set(ink, { "aria-pressed": color === brush });
  }

  return {
    element: h("div", "canvas-holder", frame, note.element),
    brushes,
    show,
    focus: () => view.focus(),
  };
}
