import problems from "#text/problems";
import t from "#text/solver";
import { button, fill, h } from "../../dom.ts";
import { explain } from "../../shell/refusal.ts";
import { readText } from "../actions.ts";
import { createCounter } from "../board/counter.ts";
import type { Kit } from "../kit.ts";
import {
  type Dispatch,
  type Draft,
  draftOf,
  pictureOf,
  type Refusal,
  type State,
  textOf,
} from "../state.ts";

function causeOf(refusal: Refusal): string {
  if (refusal.of === "text") return problems.describe(refusal.problem);
  if (refusal.of === "link") return explain(refusal.problem);
  return t.pictureProblems[refusal.of === "file" ? refusal.problem : refusal.problem.code];
}

function describe({ board, typed }: Draft): string {
  if (!typed) return "";
  const { index, count, title, notes } = typed;
  const which = count > 1 ? [t.boardOf(index + 1, count, title)] : [];
  return [...which, t.readAs(board.width, board.height), ...notes.map(problems.describe)].join(" ");
}

/** What became of the last thing given: the board as read and what was skipped, or the refusal. */
export function createReport(kit: Kit, dispatch: Dispatch, onMarkCorners: () => void) {
  let state: State;
  const status = h("div", { class: "faint", role: "status" });
  const alert = h("div", "stack");
  const picker = createCounter(t.boardNumber, { min: 1, max: 1 }, (number) => {
    const { text, typed } = draftOf(state);
    dispatch(readText(kit, text!, { ...typed!, index: number - 1 }));
  });
  const element = h("div", { class: "report", tabindex: -1 }, alert, status, picker.element);

  function buttonsFor(refusal: Refusal): HTMLElement[] {
    if (pictureOf(state)) return [button("button", onMarkCorners, t.markCorners)];
    const ways = refusal.of === "text" ? kit.waysOut?.(refusal.problem) : undefined;
    return (ways ?? []).map(({ label, options }) => {
      const settle = () => {
        element.focus();
        dispatch(readText(kit, textOf(state), { index: 0, options }));
      };
      return button("button", settle, label);
    });
  }

  function show(next: State): void {
    state = next;
    const { refusal } = state;
    const typed = refusal ? undefined : draftOf(state).typed;
    const isReading = refusal?.problem === "reading";
    const words = refusal ? causeOf(refusal) : describe(draftOf(state));
    fill(status, (isReading || !refusal) && words);
    picker.element.hidden = !typed || typed.count === 1;
    if (typed) picker.show(typed.index + 1, { max: typed.count });
    if (!refusal || isReading) fill(alert);
    // The same refusal, at each key of a typed board, is announced once.
    else if (alert.firstChild?.textContent !== words) {
      const ways = buttonsFor(refusal);
      fill(
        alert,
        h("p", { role: "alert" }, words),
        ways.length > 0 && h("div", "actions", ...ways),
      );
    }
  }

  return { element, show };
}
