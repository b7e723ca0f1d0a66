// A named puzzle's page. It has the solver page's state and actions, and draws them its own way.
import result from "#text/result";
import solverWords from "#text/solver";
import { button, fill, h, iconButton, setEnabled } from "../../../ui/dom.ts";
import { UNDO } from "../../../ui/icons.ts";
import { share } from "../../../ui/result/share.ts";
import { siteUrl } from "../../../ui/routes.ts";
import { canUndo, edit, open, undo } from "../../../ui/solver/actions.ts";
import type { EditorOptions } from "../../../ui/solver/editor.ts";
import { createInputs } from "../../../ui/solver/input/inputs.ts";
import { type Draft, draftOf, routeOf, type State } from "../../../ui/solver/state.ts";
import paths from "../paths.ts";
import type { LightsBoard } from "../rules.ts";
import { toText } from "../text.ts";
import t from "../words/en/named.ts";
import { createChoices, createPaces } from "./choices.ts";
import { carriedOver, exampleOf, type Form, recognize } from "./forms.ts";
import type { Named } from "./named.ts";
import { createPicture } from "./picture.ts";
import { stageScene } from "./scenes.ts";
import { type Stage, stageKey, stageOf, stagesOf } from "./stages.ts";
import { createTabs } from "./tabs.ts";
import { createVerdict } from "./verdict.ts";
import "./named.css";

function mismatch({ board, scan }: Draft<LightsBoard>): HTMLElement {
  if (scan) return h("p", { role: "alert" }, t.otherPicture);
  const href = siteUrl(`${paths.game}solver/#board=${toText(board)}`);
  return h("p", { role: "alert" }, `${t.otherBoard} `, h("a", { href }, t.openElsewhere));
}

export function createNamedEditor(puzzle: Named, forms: readonly Form[], options: EditorOptions) {
  const { kit, dispatch } = options;
  const example = exampleOf(puzzle, forms);
  /** What the picture shows. Beside a board of another puzzle, that is a blank one. */
  let { form, board } = example;
  let stage: Stage;
  let shown: State | undefined;

  const onStage = (stage: Stage) => dispatch((state) => ({ ...state, brush: stageKey(stage) }));
  /** A cell that the player has set is in doubt no longer. */
  function onEdit(next: LightsBoard): void {
    const { scan } = draftOf(shown!);
    const doubts = scan?.doubts.filter((cell) => next.cells[cell] === board.cells[cell]);
    const isOwn = draftOf(shown!).board === board;
    const draft = { board: next, scan: isOwn && doubts ? { ...scan!, doubts } : undefined };
    dispatch((state) => ({ ...edit(kit, () => draft)(state), brush: stageKey(stage) }));
  }

  function start(next: Form, first: LightsBoard): void {
    dispatch((state) => ({
      ...open({ board: first })(state),
      brush: stageKey(stagesOf(next)[0]!),
    }));
  }

  const choices = createChoices(puzzle, forms, (next) =>
    start(next, carriedOver(board, form, next)),
  );
  const tabs = createTabs(onStage);
  const picture = createPicture((target) => {
    const next = target.result();
    if ("kind" in next) onStage(next);
    else onEdit(next);
  });
  const paces = form.skin.links === "paced" ? createPaces(form, onEdit) : undefined;
  const verdict = createVerdict(options, { onStage, onEdit });
  const { importer, report, check, ...inputs } = createInputs(kit, dispatch, verdict.focus);
  const alert = h("div");
  const copied = h("div", { role: "status" });
  const undoButton = iconButton("button", () => dispatch(undo), UNDO, solverWords.undo);
  const tools = h(
    "div",
    "actions",
    undoButton,
    button("button", () => start(form, form.blank), solverWords.clear),
    button("button", () => dispatch(open({ board: example.board })), t.example),
    button("button", () => share(location.href, copied), result.share),
  );
  const element = h(
    "div",
    "solver named",
    h(
      "div",
      "side",
      choices.element,
      report,
      alert,
      tabs.element,
      h("div", "board-and-picture", check.figure, picture.element),
      paces?.element,
      form.skin.screenshot && importer,
      check.element,
    ),
    h("div", "side", verdict.element, tools, copied, verdict.list),
  );

  function show(state: State): void {
    const draft = draftOf(state) as Draft<LightsBoard>;
    const last = shown;
    shown = state;
    inputs.show(state);
    const known = recognize(forms, draft.board);
    form = known?.form ?? form;
    board = known ? draft.board : form.blank;
    if (!last || draft !== draftOf(last) || state.refusal !== last.refusal) {
      choices.show(form);
      paces?.show(board);
      fill(alert, !known && !state.refusal && mismatch(draft));
      fill(copied);
    }
    const own = known ? state : { ...state, answer: undefined };
    stage = stageOf(form, own);
    element.dataset.stage = stage.kind;
    element.classList.toggle("refused", !!state.refusal || !known);
    tabs.show(form, board, stage, !!routeOf(own));
    picture.show(stageScene(form, board, stage, routeOf(own)), form.skin.backdrop);
    verdict.show(own, form, board, stage);
    setEnabled(undoButton, canUndo(state));
  }

  return { element, show };
}
