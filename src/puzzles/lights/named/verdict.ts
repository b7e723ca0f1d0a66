import { button, fill, h, hasFocus } from "../../../ui/dom.ts";
import { goToStep } from "../../../ui/solver/actions.ts";
import { createHeadline, markAnswer } from "../../../ui/solver/answer/answer.ts";
import { createSearch } from "../../../ui/solver/answer/search.ts";
import type { EditorOptions } from "../../../ui/solver/editor.ts";
import { type Answer, routeOf, type State } from "../../../ui/solver/state.ts";
import type { LightsBoard } from "../rules.ts";
import t from "../words/en/named.ts";
import { type Form, isUntaught } from "./forms.ts";
import { controlName, moveName } from "./names.ts";
import { likelySlips } from "./slips.ts";
import { type Stage, stageKey, stagesOf } from "./stages.ts";
import { createSteps } from "./steps.ts";

interface Handlers {
  onStage(stage: Stage): void;
  onEdit(board: LightsBoard): void;
}

export function createVerdict({ solver, dispatch }: EditorOptions, { onStage, onEdit }: Handlers) {
  let following: Stage | undefined;
  let explained: Answer["solution"];
  const search = createSearch(solver, dispatch);
  const steps = createSteps((step) =>
    dispatch((state) => ({
      ...goToStep(step)(state),
      brush: stageKey({ kind: "steps", control: 0 }),
    })),
  );
  const headline = createHeadline();
  const note = h("p", "faint");
  const slips = h("div");
  // A double tap would skip a stage, and the answer would be to another puzzle.
  const onward = button("button primary once onward", () => onStage(following!));
  const { focus } = headline;
  const element = h("div", "outcome", steps.card, headline.element, note, slips, onward);

  function onFix(board: LightsBoard): void {
    focus();
    onEdit(board);
  }

  function show(state: State, form: Form, board: LightsBoard, stage: Stage): void {
    const { answer } = state;
    const signal = search(state);
    const route = routeOf(state);
    const stages = stagesOf(form).map(stageKey);
    following = stagesOf(form)[stages.indexOf(stageKey(stage)) + 1];
    // Half entered, a board is often solved or unsolvable, and neither is news.
    const isEarly = !!following && answer?.phase === "done" && !!answer.solution && !route;
    headline.show(state, isEarly ? t.waiting : undefined);
    markAnswer(element, answer);
    fill(note, !following && route && isUntaught(form, board) && t.untaught);

    const unsolved =
      !following && answer?.solution?.status === "unsolvable" ? answer.solution : undefined;
    if (unsolved !== explained) {
      fill(slips, unsolved && likelySlips(form, board, { solver, signal, onFix }));
    }
    explained = unsolved;

    const hadFocus = hasFocus(onward);
    const isFollowed = !!route && !following;
    steps.card.hidden = !isFollowed;
    steps.list.hidden = !isFollowed;
    steps.show(route ?? { moves: [], step: 0 }, (move) => moveName(form.skin, board, move));
    onward.hidden = !following;
    if (following) fill(onward, labelOf(following, form, board));
    else if (hadFocus) {
      (route ? steps.focus : focus)();
      element.scrollIntoView({ block: "nearest" });
    }
  }

  return { element, list: steps.list, show, focus };
}

function labelOf({ kind, control }: Stage, { skin }: Form, board: LightsBoard): string {
  if (kind === "steps") return t.showSteps;
  return kind === "links" ? t.try(controlName(skin, board, control)) : t.next(t.stages[kind]);
}
