import problems from "#text/problems";
import t from "#text/solver";
import type { Solver } from "../../worker/client.ts";
import { isLarge } from "../boards/tiles.ts";
import { fill, h, iconButton, set, setEnabled } from "../dom.ts";
import { UNDO } from "../icons.ts";
import { siteUrl } from "../routes.ts";
import { canRedo, canUndo, edit, readFile, readText, redo, undo, zoom } from "./actions.ts";
import { createAnswer } from "./answer.ts";
import { createBrushes } from "./brushes.ts";
import { createCanvas } from "./canvas.ts";
import { createCheck } from "./check.ts";
import { createExport, type Urls } from "./export.ts";
import { createImporter } from "./importer.ts";
import type { Kit } from "./kit.ts";
import { createPictures } from "./pictures.ts";
import { createReport } from "./report.ts";
import { createSetup } from "./setup.ts";
import { type Dispatch, draftOf, problemOf, routeOf, type State, textOf } from "./state.ts";
import { createTints } from "./tints.ts";
import "../colors/colors.css";
import "./solver.css";

const REDO = "m16 5 4.5 4.5L16 14m4-4.5H9.5a5 5 0 0 0 0 10H14";
const ZOOM = "M4 10.5a6.5 6.5 0 0 0 13 0 6.5 6.5 0 0 0-13 0M15.5 15.5 20 20M8 10.5h5M10.5 8v5";

export interface EditorOptions extends Urls {
  readonly kit: Kit;
  readonly solver: Solver;
  readonly dispatch: Dispatch;
}

/** The solver page. Its parts send actions to `dispatch`, and are then shown the next state. */
export function createEditor({ kit, solver, dispatch, ...urls }: EditorOptions) {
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
  const pictures = createPictures(kit, dispatch);
  const importer = createImporter({
    onText: (text) => dispatch(readText(kit, text)),
    onFile: (bytes) => dispatch(readFile(kit, bytes)),
    onPicture: pictures.read,
  });
  const report = createReport(kit, dispatch, pictures.markCorners);
  const brushes = createBrushes(kit, dispatch, zoomButton, undoButton, redoButton);
  const canvas = createCanvas(kit, dispatch);
  const answer = createAnswer(kit, solver, dispatch);
  const check = createCheck(kit, dispatch, {
    onMarkCorners: pictures.markCorners,
    onDone: answer.focus,
  });
  const setup = createSetup(kit, (draft) => dispatch(edit(kit, draft)));
  const exporter = createExport(urls);
  if (kit.hasNamed)
    importer.element.append(h("a", { class: "button", href: siteUrl("solvers/") }, t.named));
  const element = h(
    "div",
    "solver",
    h(
      "div",
      "side",
      importer.element,
      report.element,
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
  canvas.frame.onscroll = () =>
    check.figure.scrollTo(canvas.frame.scrollLeft, canvas.frame.scrollTop);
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
    importer.show(textOf(state));
    for (const part of [report, brushes, check]) part.show(state);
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
    pictures.show(state);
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
