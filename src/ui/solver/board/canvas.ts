import t from "#text/solver";
import type { Scene } from "../../../core/scene.ts";
import { layoutOf } from "../../../core/tiling.ts";
import type { Board } from "../../../puzzles/board.ts";
import type { View } from "../../boards/view.ts";
import { fill, h } from "../../dom.ts";
import { sceneAfter } from "../../faces.ts";
import { paint, zoom } from "../actions.ts";
import type { Kit } from "../kit.ts";
import { type Dispatch, draftOf, routeOf, type State } from "../state.ts";
import { createBoardFrame } from "./board-frame.ts";
import { brushOf } from "./brushes.ts";
import { listenForDrags } from "./drag.ts";

/** A thumb cannot pick out a cell of fewer pixels, so its tap zooms in there. */
const SMALLEST_TAPPED = 18;

/** The one board of the page. A tap, a key or a drag paints; a swipe scrolls. */
export function createCanvas(kit: Kit, dispatch: Dispatch) {
  const frame = createBoardFrame();
  const { pane, tileAt } = frame;
  /** The rule above the board, and what the puzzle puts below it. */
  const [above, below] = [h("div"), h("div", "below")];
  let state: State;
  let view: View;
  let viewKey = "";
  let reached: { start: Board; moves: readonly number[]; scene: Scene } | undefined;
  let isTouch = false;
  const isStepping = () => !!routeOf(state)?.step;

  /** Brings a cell of the zoomed board to the middle. */
  function center(cell: number): void {
    const [tile, box] = [tileAt(cell).getBoundingClientRect(), pane.getBoundingClientRect()];
    pane.scrollBy(
      tile.x + tile.width / 2 - box.x - box.width / 2,
      tile.y + tile.height / 2 - box.y - box.height / 2,
    );
  }

  function tap(cell: number): void {
    if (isTouch && tileAt(cell).parentElement!.offsetWidth < SMALLEST_TAPPED) {
      dispatch(zoom(true));
      center(cell);
    } else if (!isStepping()) dispatch(paint(kit, brushOf(kit, state), cell));
    if (isStepping()) frame.showNote(t.stepping);
    else frame.say(tileAt(cell).ariaLabel!);
  }

  listenForDrags(pane, (first) => {
    if (isStepping()) return undefined;
    const [brush, stroke] = [brushOf(kit, state), { from: draftOf(state).board, first }];
    return (cell) => dispatch(paint(kit, brush, cell, stroke));
  });
  pane.onpointerdown = ({ pointerType }) => {
    isTouch = pointerType === "touch";
  };
  pane.addEventListener("keydown", () => (isTouch = false));
  pane.addEventListener("focusin", ({ target }) => {
    const tile = target as HTMLElement;
    if (tile.matches(":focus-visible[data-cell]")) center(Number(tile.dataset.cell));
  });

  function rebuild(): void {
    view = kit.createView(draftOf(state), { onCell: tap });
    frame.setView(view);
    fill(above, view.legend);
    fill(below, view.controls);
  }

  /** Going on from the position in hand keeps long solutions quick. */
  function sceneAt(start: Board, moves: readonly number[]): Scene {
    const isOnward =
      reached?.start === start && reached.moves.every((move, at) => move === moves[at]);
    const from = isOnward ? reached! : { scene: { board: start }, moves: [] };
    const scene = sceneAfter(from.scene.board, moves.slice(from.moves.length));
    reached = { start, moves, scene };
    return scene;
  }

  /** With a route, the position that it has come to, and the moves that are left. */
  function show(next: State): void {
    const last: State | undefined = state;
    state = next;
    if (routeOf(state)?.step !== (last && routeOf(last)?.step)) frame.hideNote();
    const draft = draftOf(state);
    const key = JSON.stringify(layoutOf(draft.board)) + kit.viewKey(draft);
    if (key !== viewKey) rebuild();
    viewKey = key;
    const { moves = [], step = 0 } = routeOf(state) ?? {};
    const left = moves.slice(step);
    view.show(sceneAt(draft.board, moves.slice(0, step)), {
      hinted: left.slice(0, 1),
      chosen: left,
    });
    const doubts = draft.scan?.doubts ?? [];
    frame.markDoubts(doubts);
    const isAskedAnew = !last?.isZoomed || draftOf(last).scan?.doubts[0] !== doubts[0];
    if (state.isZoomed && doubts.length > 0 && isAskedAnew) center(doubts[0]!);
  }

  return { element: frame.element, pane, above, below, show };
}
