import t from "#text/solver";
import type { Solver } from "../../../worker/client.ts";
import { button, type Child, fill, h, set, setText } from "../../dom.ts";
import { edit, goToStep, startOver } from "../actions.ts";
import type { Kit } from "../kit.ts";
import { type Answer, type Dispatch, draftOf, isInDoubt, routeOf, type State } from "../state.ts";
import { createSearch } from "./search.ts";
import { createStepper } from "./stepper.ts";

function summaryOf(state: State): string {
  if (!state.answer) return !state.refusal && isInDoubt(draftOf(state)) ? t.checkFirst : t.noAnswer;
  const { phase, solution } = state.answer;
  if (!solution) return { starting: "", searching: t.solving, done: t.failed }[phase];
  if (solution.status === "unsolvable") return t.unsolvable;
  if (solution.status === "unknown") return solution.cause ? t.tooLarge : t.unknown;
  const { status, moves, lowerBound } = solution;
  if (moves.length === 0) return t.alreadySolved;
  return status === "optimal" ? t.optimal(moves.length) : t.bounded(lowerBound, moves.length);
}

/** The attributes by which other programs read the answer. */
export function markAnswer(element: Element, answer: Answer | undefined): void {
  const final = answer?.phase === "done" ? answer.solution : undefined;
  set(element, {
    "data-answer": final?.status,
    "data-par": final?.status === "optimal" ? final.moves.length : answer && "",
  });
}

/** The answer in one line. */
export function createHeadline() {
  const title = h("h2", { tabindex: -1, "aria-label": t.answer });
  return {
    element: h("div", { role: "status" }, title),
    focus: () => title.focus({ preventScroll: true }),
    show(state: State, words = summaryOf(state)): void {
      setText(title, words);
      set(title, { "aria-label": words ? undefined : t.answer });
    },
  };
}

/** Solves the board in question, and shows what the state holds of its answer. */
export function createAnswer(kit: Kit, solver: Solver, dispatch: Dispatch) {
  const headline = createHeadline();
  const detail = h("div", "stack");
  const stepper = createStepper(kit, (step) => dispatch(goToStep(step)));
  /** The count and the move in hand, which stay in sight. */
  const bar = h("div", "verdict", headline.element, stepper.controls);
  const body = h("div", "stack answer", stepper.overview, detail);
  const { focus } = headline;
  const search = createSearch(solver, dispatch);
  let shown: Answer | undefined;
  let question: string | undefined;

  function details(state: State, signal: AbortSignal): Child[] {
    const { phase, solution, route } = state.answer ?? {};
    const draft = draftOf(state);
    const onFix = (board: typeof draft.board) => {
      focus();
      dispatch(edit(kit, (now) => ({ ...now, board })));
    };
    if (question) return [kit.replies?.(draft, onFix)];
    if (solution?.status === "unsolvable") {
      return kit.explainUnsolvable?.(draft, solution.proof, { solver, signal, onFix }) ?? [];
    }
    const takeShorter = () => {
      focus();
      dispatch(startOver);
    };
    const hasShorter =
      solution && "moves" in solution && route && solution.moves.length < route.moves.length;
    return [
      solution?.status === "bounded" && h("p", "faint", phase === "done" ? t.stopped : t.searching),
      solution?.status === "unknown" &&
        h("p", "faint", solution.cause ? t.outOfMemory : t.mayHaveOne),
      hasShorter && button("button", takeShorter, t.takeShorter),
    ];
  }

  function show(state: State): void {
    const { answer } = state;
    const last = shown;
    shown = answer;
    const signal = search(state);
    // The last answer's room is kept for a moment, so that the page does not jump at each tap.
    const isStarting = answer?.phase === "starting";
    body.style.minHeight = isStarting ? `${body.offsetHeight}px` : "";
    stepper.show(draftOf(state), routeOf(state), isStarting);
    const wasAsking = !!question;
    const isSettled = !state.refusal && !isInDoubt(draftOf(state));
    question = isSettled ? kit.missingFrom?.(draftOf(state).board) : undefined;
    headline.show(state, question);
    markAnswer(bar, answer);
    const isNews = answer?.solution !== last?.solution || answer?.phase !== last?.phase;
    if (isNews || question || wasAsking || answer?.route?.moves !== last?.route?.moves)
      fill(detail, ...details(state, signal));
  }

  return { bar, body, focus, show };
}
