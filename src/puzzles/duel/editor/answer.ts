import colorWords from "#text/colors";
import words from "#text/solver";
import { button, fill, h, hasFocus, set, setText } from "../../../ui/dom.ts";
import { retry } from "../../../ui/retry.ts";
import { chipOf, namesOf } from "../../../ui/solver/board/colors.ts";
import type { Solver } from "../../../worker/client.ts";
import { isOver, legalColors, tilesTaken } from "../rules.ts";
import type { DuelProgress, DuelSolved } from "../solve/search.ts";
import t from "../words/en/solver.ts";
import { addressOf, openingOf, positionIn, type State } from "./state.ts";

type Answer = DuelSolved | DuelProgress;

/** Seconds. Most boards are done within the first, and a hard one shows its range meanwhile. */
const TIME_LIMITS = [3, 60];

/** What each color leads to. Each is also the button that plays it. */
export function createAnswer(solver: Solver, onPick: (color: number) => void) {
  const [title, detail] = [h("h2"), h("p", "faint")];
  const head = h("div", { role: "status", tabindex: -1 }, title, detail);
  const list = h("div", { class: "outcomes", role: "group", "aria-label": t.outcomes });
  const element = h("section", { class: "duel-answer", "aria-label": words.answer }, head, list);
  const results = new Map<number, HTMLElement>();
  let question: string | undefined;
  let asking = new AbortController();

  function say(heading: string, more = "", answer?: Answer): void {
    setText(title, heading);
    setText(detail, more);
    const value = answer?.status === "optimal" ? answer.value : undefined;
    set(element, { "data-answer": answer?.status, "data-value": value });
  }

  function showAnswer(state: State, answer: Answer, isLast: boolean): void {
    const position = positionIn(state);
    const who = t.corners[position.turn];
    const isProven = answer.status === "optimal";
    for (const { color, least, most } of answer.outcomes) {
      const result = results.get(color)!;
      const isBest = isProven && answer.best.includes(color);
      fill(result, t.outcome(least, most), isBest && h("em", {}, ` ${t.best}`));
      result.closest("button")!.classList.toggle("best", isBest);
    }
    if (!isProven) {
      say(t.range(who, answer.least, answer.most), isLast ? t.stopped : t.searching, answer);
    } else {
      const best = answer.best.map(namesOf(state));
      say(t.verdict(who, answer.value), isOver(position) ? t.over : t.pick(best), answer);
    }
  }

  async function ask(state: State, signal: AbortSignal): Promise<void> {
    for (const timeLimit of TIME_LIMITS) {
      const answer = await retry(async () => {
        const found = await solver("outcomes", openingOf(state), {
          moves: state.moves,
          timeLimit,
          signal,
        });
        if (!found) say(words.failed);
        return found;
      });
      showAnswer(state, answer, timeLimit === TIME_LIMITS.at(-1));
      if (answer.status === "optimal") return;
    }
  }

  function showColors(state: State): void {
    const position = positionIn(state);
    const buttons = legalColors(position).map((color) => {
      const result = h("b", {}, "…");
      const taken = h("small", {}, colorWords.wouldTake(tilesTaken(position, color)));
      const label = h("span", {}, namesOf(state)(color), " ", result, " ", taken);
      const chip = chipOf(state, color);
      set(chip, { "aria-hidden": true });
      const choice = button("button", () => onPick(color), chip, label);
      set(choice, { "data-pick": color });
      results.set(color, result);
      return choice;
    });
    fill(list, ...buttons);
  }

  /** `obstacle` says why the board in hand is not to be answered. */
  function show(state: State, obstacle: string | undefined): void {
    const asked = obstacle ?? `${addressOf(state)} ${state.symbols}`;
    if (asked === question) return;
    question = asked;
    asking.abort();
    asking = new AbortController();
    if (hasFocus(list)) head.focus({ preventScroll: true });
    say(obstacle ?? words.solving);
    if (obstacle) fill(list);
    else {
      showColors(state);
      ask(state, asking.signal);
    }
  }

  return { element, show };
}
