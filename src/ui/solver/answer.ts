import t from "#text/solver";
import type { Solved } from "../../core/search.ts";
import type { Board } from "../../games/board.ts";
import type { Draft, Route } from "../../player/desk.ts";
import type { Solver } from "../../worker/client.ts";
import { button, fill, h, set } from "../dom.ts";
import type { Kit } from "./kit.ts";
import { createStepper } from "./stepper.ts";

const SOLVE_SECONDS = 60;
/** A search that ends sooner than this shows no passing ranges. */
const PATIENCE_MS = 250;

export interface Answer {
  /** The count and the move in hand, which stay in sight. */
  readonly bar: HTMLElement;
  readonly body: HTMLElement;
  /** Starts solving, in place of any search under way. A `kept` route goes on if it is as short. */
  solve(draft: Draft, kept?: Route): void;
  /** Stops, and shows no answer. */
  withhold(): void;
  /** Shows the same moves for a draft that looks different. */
  restyle(draft: Draft): void;
  goTo(step: number): void;
}

interface Handlers {
  onRoute(route: Route | undefined): void;
  onFix(board: Board): void;
}

function headline({ status, moves, lowerBound }: Solved): string {
  if (moves.length === 0) return t.alreadySolved;
  return status === "optimal" ? t.optimal(moves.length) : t.bounded(lowerBound, moves.length);
}

export function createAnswer(kit: Kit, solver: Solver, { onRoute, onFix }: Handlers): Answer {
  const title = h("h2", { tabindex: -1 }, t.answer);
  const detail = h("div", "stack");
  const stepper = createStepper(kit, (step) => route && follow({ ...route, step }));
  const bar = h("div", "verdict", h("div", { role: "status" }, title), stepper.controls);
  let life = new AbortController();
  let draft: Draft;
  let route: Route | undefined;

  function follow(next: Route | undefined): void {
    route = next;
    stepper.show(draft, route);
    onRoute(route);
  }

  function showOnly(words: string): void {
    fill(title, words);
    fill(detail);
    bar.classList.remove("stale");
    follow(undefined);
  }

  function showSolved(best: Solved, note: string, kept = route): void {
    const fresh = best.moves.length > 0 ? { moves: best.moves, step: 0 } : undefined;
    const isShorter = !!kept && best.moves.length < kept.moves.length;
    // Moves that someone has begun to make elsewhere never change under their hands.
    const goesOn = !!kept && (kept.step > 0 || kept.moves.length === best.moves.length);
    const startOver = () => {
      title.focus();
      showSolved(best, note, fresh);
    };
    fill(title, headline(best));
    fill(
      detail,
      best.status === "bounded" && h("p", "faint", note),
      goesOn && isShorter && button("button", startOver, t.takeShorter),
    );
    bar.classList.remove("stale");
    follow(goesOn ? kept : fresh);
  }

  function showUnsolvable(proof: readonly number[], signal: AbortSignal): void {
    showOnly(t.unsolvable);
    const fix = (board: Board) => {
      title.focus();
      onFix(board);
    };
    fill(detail, ...(kit.refute?.(draft, proof, { solver, signal, onFix: fix }) ?? []));
  }

  async function search(kept: Route | undefined, signal: AbortSignal): Promise<void> {
    let [latest, drawn]: (Solved | undefined)[] = [];
    const timer = setInterval(() => {
      if (!latest) showOnly(t.solving);
      else if (latest !== drawn) showSolved(latest, t.searching, route ?? kept);
      drawn = latest;
    }, PATIENCE_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
    const onProgress = (best: Solved) => {
      latest = best;
    };
    const options = { signal, timeLimit: SOLVE_SECONDS, onProgress };
    const solution = await solver("solve", draft.board, options);
    clearInterval(timer);
    if (!solution || solution.status === "unknown") showOnly(t.failed);
    else if (solution.status === "unsolvable") showUnsolvable(solution.proof, signal);
    else showSolved(solution, t.stopped, route ?? kept);
    set(bar, {
      "data-par": solution?.status === "optimal" ? solution.moves.length : "",
      "data-answer": solution?.status,
    });
  }

  function stop(): void {
    life.abort();
    life = new AbortController();
    route = undefined;
    set(bar, { "data-par": "", "data-answer": undefined });
  }

  return {
    bar,
    body: h("div", "stack answer", stepper.overview, detail),
    solve(next, kept) {
      stop();
      draft = next;
      // The last answer keeps its room for a moment, so that the page does not jump at each tap.
      bar.classList.add("stale");
      search(kept, life.signal);
    },
    withhold() {
      stop();
      showOnly(t.noAnswer);
    },
    restyle(next) {
      draft = next;
      if (route) stepper.show(draft, route);
    },
    goTo(step) {
      if (route && step !== route.step) follow({ ...route, step });
    },
  };
}
