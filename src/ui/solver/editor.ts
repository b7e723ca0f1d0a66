import problems from "#text/problems";
import t from "#text/solver";
import type { Solver } from "../../worker/client.ts";
import { isLarge } from "../boards/tiles.ts";
import { fill, h, iconButton, set, setEnabled } from "../dom.ts";
import { UNDO } from "../icons.ts";
import { siteUrl } from "../routes.ts";
import { canRedo, canUndo, edit, redo, undo, zoom } from "./actions.ts";
import { createAnswer } from "./answer/answer.ts";
import { createExport } from "./answer/export.ts";
import { createBrushes } from "./board/brushes.ts";
import { createCanvas } from "./board/canvas.ts";
import { createSetup } from "./board/setup.ts";
import { createTints } from "./board/tints.ts";
import { createInputs } from "./input/inputs.ts";
import type { Kit } from "./kit.ts";
import { type Dispatch, draftOf, problemOf, routeOf, type State } from "./state.ts";
import "../colors/colors.css";
import "./solver.css";

const REDO = "m16 5 4.5 4.5L16 14m4-4.5H9.5a5 5 0 0 0 0 10H14";
const ZOOM = "M4 10.5a6.5 6.5 0 0 0 13 0 6.5 6.5 0 0 0-13 0M15.5 15.5 20 20M8 10.5h5M10.5 8v5";

export interface EditorOptions {
  readonly kit: Kit;
  readonly solver: Solver;
  readonly dispatch: Dispatch;
}

/** The solver page. Its parts send actions to `dispatch`, and are then shown the next state. */
export function createEditor({ kit, solver, dispatch }: EditorOptions) {
  let shown: State | undefined;

  function travel(isBack: boolean): void {
    if (!(isBack ? canUndo : canRedo)(shown!)) return;
    dispatch(isBack ? undo : redo);
    fill(news, isBack ? t.undone : t.redone);
  }

  const news = h("p", { class: "spoken", role: "status" });
  const alert = h("div");
  const undoButton = iconButton("button", () => travel(true), UNDO, t.undo);
  const redoButton = iconButton("button", () => travel(false), REDO, t.redo);
  const zoomButton = iconButton("button", () => dispatch(zoom(!shown!.isZoomed)), ZOOM, t.zoom);
  const brushes = createBrushes(kit, dispatch, zoomButton, undoButton, redoButton);
  const canvas = createCanvas(kit, dispatch);
  const answer = createAnswer(kit, solver, dispatch);
  const { importer, report, check, ...inputs } = createInputs(kit, dispatch, answer.focus);
  const setup = createSetup(kit, (change) => dispatch(edit(kit, change)));
  const exporter = createExport();
  if (kit.hasNamed)
    importer.append(h("a", { class: "button", href: siteUrl("solvers/") }, t.named));
  const element = h(
    "div",
    "solver",
    h(
      "div",
      "side",
      importer,
      report,
      canvas.above,
      h("div", "board-and-picture", check.figure, canvas.element),
      canvas.below,
      alert,
      brushes.element,
      check.element,
    ),
    h("div", "side", answer.bar, answer.body, setup.element, exporter.element),
    news,
  );
  const tint = createTints(element);

  // Zoomed in, the picture shows the same cells as the board.
  canvas.pane.onscroll = () => check.figure.scrollTo(canvas.pane.scrollLeft, canvas.pane.scrollTop);
  addEventListener("keydown", (event) => {
    const isFree = !(event.target as Element).closest?.("input, textarea, dialog");
    if (!isFree || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
    event.preventDefault();
    travel(!event.shiftKey);
  });

  /** These hold fields, so a search's progress must not redraw them under someone's fingers. */
  function showDraft(state: State): void {
    const draft = draftOf(state);
    const problem = !state.refusal && problemOf(draft.board);
    tint(draft.colors);
    brushes.show(state);
    setup.show(draft);
    fill(alert, problem && h("p", { role: "alert" }, problems.describe(problem)));
  }

  function show(state: State): void {
    const last = shown;
    shown = state;
    const draft = draftOf(state);
    const isSameDraft =
      last &&
      draft === draftOf(last) &&
      state.refusal === last.refusal &&
      state.brush === last.brush;
    element.classList.toggle("refused", !!state.refusal);
    element.classList.toggle("stepping", !!routeOf(state)?.step);
    element.classList.toggle("zoomed", !!state.isZoomed);
    inputs.show(state);
    if (!isSameDraft) showDraft(state);
    if (!isSameDraft || routeOf(state) !== routeOf(last) || state.isZoomed !== last.isZoomed) {
      canvas.show(state);
      check.showMove(state);
      exporter.show(draft.board, routeOf(state));
    }
    answer.show(state);
    setEnabled(undoButton, canUndo(state));
    setEnabled(redoButton, canRedo(state));
    set(zoomButton, { "aria-pressed": !!state.isZoomed });
    zoomButton.hidden = !(state.isZoomed || draft.scan || isLarge(draft.board));
  }

  return { element, show };
}
