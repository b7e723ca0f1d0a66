import t from "#text/solver";
import { drawingOf } from "../../../core/shapes.ts";
import { asDrawn } from "../../../core/tiling.ts";
import { placeName } from "../../boards/tiles.ts";
import { button, fill, h, hasFocus, setText } from "../../dom.ts";
import { edit, paint, pickBrush, zoom } from "../actions.ts";
import { brushButton } from "../board/brushes.ts";
import type { Kit } from "../kit.ts";
import { type Dispatch, draftOf, pictureOf, routeOf, type State } from "../state.ts";
import { createFigure } from "./figure.ts";

/** More doubts than this are about the whole reading, and are not asked one by one. */
const MOST_ASKED = 12;
/** The side of a doubtful cell's close-up: in pixels, and in cells. */
const CLOSE_UP = 132;
const NEAR = 1.5;

/** Lets a person hold the board against its picture, and settle each doubt with one tap. */
export function createCheck(
  kit: Kit,
  dispatch: Dispatch,
  onMarkCorners: () => void,
  onDone: () => void,
) {
  let state: State;
  const { element: figure, canvas: whole, show: showFigure } = createFigure(drawCloseUp);
  const side = { width: CLOSE_UP, height: CLOSE_UP };
  const closeUp = h("canvas", { role: "img", "aria-label": t.doubtedCell, ...side });
  const overlay = h("div", "overlay");
  figure.append(overlay);
  figure.onclick = () => dispatch(zoom(!state.isZoomed));
  const summary = h("p", { role: "status", tabindex: -1 });
  const question = h("p");
  const inks = h("div", "inks");
  const doubt = h("div", "doubt", closeUp, h("div", {}, question, inks));
  const guess = kit.createGuess(
    (change) => dispatch(edit(kit, change)),
    (brush) => dispatch(pickBrush(brush)),
  );
  const accept = () => {
    onDone();
    dispatch(edit(kit, (draft) => ({ ...draft, scan: undefined })));
  };
  const markCorners = button("button", onMarkCorners, t.markCorners);
  const element = h(
    "section",
    { class: "check", "aria-label": t.check },
    summary,
    doubt,
    guess.element,
    h("div", "actions", markCorners, button("button", accept, t.looksRight)),
  );

  function drawCloseUp(): void {
    const { board, scan } = draftOf(state);
    const { width, shapes } = drawingOf(board);
    const cell = whole.width / width;
    const [x, y] = shapes[scan?.doubts[0] ?? 0]!.center.map((at) => (at - NEAR / 2) * cell);
    const context = closeUp.getContext("2d")!;
    context.clearRect(0, 0, CLOSE_UP, CLOSE_UP);
    context.drawImage(whole, x!, y!, NEAR * cell, NEAR * cell, 0, 0, CLOSE_UP, CLOSE_UP);
  }

  function show(next: State): void {
    state = next;
    const draft = draftOf(state);
    const picture = pictureOf(state);
    const scan = state.refusal ? undefined : draft.scan;
    element.hidden = !scan;
    for (const part of [figure, closeUp, markCorners]) part.hidden = !(scan && picture);
    if (!scan) return;
    const { frame, doubts } = scan;
    if (picture) showFigure(picture.url, frame);
    const words = `${t.readAs(...asDrawn(frame, [frame.width, frame.height]))} ${t.doubts(doubts.length)}`;
    setText(summary, words);
    guess.show(draft, state.brush);
    if (hasFocus(inks)) summary.focus({ preventScroll: true });
    const [cell] = doubts;
    doubt.hidden = cell === undefined || doubts.length > MOST_ASKED;
    if (cell === undefined) return;
    drawCloseUp();
    fill(question, t.whichIs(placeName(draft.board, cell)));
    const choices = kit.inks(draft);
    fill(inks, ...choices.map((ink) => brushButton(ink, () => dispatch(paint(kit, ink, cell)))));
  }

  function showMove(now: State): void {
    const route = routeOf(now);
    const move = route?.moves[route.step];
    fill(overlay, move !== undefined && kit.drawMove?.(draftOf(now), move));
  }

  return { figure, element, show, showMove };
}
