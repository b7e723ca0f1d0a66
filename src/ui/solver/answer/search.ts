import type { Solver } from "../../../worker/client.ts";
import { retry } from "../../retry.ts";
import { receive } from "../actions.ts";
import { type Answer, type Dispatch, draftOf, type State } from "../state.ts";

const SOLVE_SECONDS = 60;
/** How often a search that goes on is told of. */
const PROGRESS_MS = 250;

/**
 * Shown each state, it keeps one search going, for the board in question. The signal that it gives
 * back is aborted once that is another board.
 */
export function createSearch(solver: Solver, dispatch: Dispatch): (state: State) => AbortSignal {
  let search = new AbortController();
  let searched: string | undefined;

  async function solve(state: State, signal: AbortSignal): Promise<Answer["solution"]> {
    const { board } = state.answer!;
    let best: Answer["solution"];
    const timer = setInterval(() => dispatch(receive(board, "searching", best)), PROGRESS_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
    const solution = await solver("solve", draftOf(state).board, {
      signal,
      timeLimit: SOLVE_SECONDS,
      onProgress: (progress) => (best = progress),
    });
    clearInterval(timer);
    dispatch(receive(board, "done", solution));
    return solution;
  }

  return (state) => {
    if (state.answer?.board !== searched) {
      searched = state.answer?.board;
      search.abort();
      search = new AbortController();
      const { signal } = search;
      if (state.answer) retry(async () => signal.aborted || solve(state, signal));
    }
    return search.signal;
  };
}
