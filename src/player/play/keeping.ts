// The one rule for keeping games, in every mode: a game that is under way stays until the player
// restarts or discards it, and of the rest only the latest stay.
import { dayAt } from "../../core/days.ts";
import type { Run, Saves } from "../storage/saves.ts";
import type { Match, State } from "./match.ts";
import { nextRun, savedState, stateOf } from "./run.ts";

/** How many runs that are over, or have no moves, are kept. */
export const KEPT_RUNS = 200;

export function isUnderWay({ run, status }: State): boolean {
  return run.moves.length > 0 && status === "playing";
}

/** Stores a run with all that listing and pruning need to know of it. */
export function keep(saves: Saves, state: State, at: number): void {
  const { match, run } = state;
  const isIdle = !isUnderWay(state);
  const before = saves.get("run", match.id);
  const isCleared = run.moves.length === 0 && before?.moves.length;
  const dropped = isCleared ? { moves: before.moves, at } : before?.dropped;
  const board = match.puzzle.toText(match.start);
  // A win whose run has been pruned was long ago.
  const wonAt = before?.wonAt ?? (saves.get("best", match.id) && (before?.at ?? 1));
  saves.set("run", match.id, { ...run, board, at, wonAt, isIdle, dropped });
}

/** A board that is left just after Restart takes its moves back, as the offer of them goes too. */
export function leave(saves: Saves, match: Match, now: number): State {
  const state = savedState(saves, match);
  if (!state.run.left) return state;
  const restored = stateOf(match, nextRun(state, { type: "restore" }, dayAt(now)));
  keep(saves, restored, now);
  return restored;
}

/** A board that is still to be finished keeps its counts, its marks, and any moves that Restart has cleared. */
const isSpent = ({ isIdle, moves, hints, restarts, pencil }: Run): boolean =>
  !!isIdle && (moves.length > 0 || (hints + restarts === 0 && !pencil));

/** Drops the oldest runs that are over. Their results, bests and standings stay. */
export function prune(saves: Saves): void {
  const ids = saves.ids("run");
  if (ids.length <= KEPT_RUNS) return;
  const spent = ids
    .flatMap((id) => {
      const run = saves.get("run", id);
      return run && isSpent(run) ? [{ id, at: run.at ?? 0 }] : [];
    })
    .sort((a, b) => b.at - a.at);
  for (const { id } of spent.slice(KEPT_RUNS)) saves.remove("run", id);
}
