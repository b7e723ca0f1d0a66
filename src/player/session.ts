import { addDays, dayAt } from "../core/days.ts";
import { type Solution, type Solved, solved } from "../core/search.ts";
import type { Solver } from "../worker/client.ts";
import { boardId, type Match } from "./match.ts";
import { type Action, nextRun, type State, savedRun, stateOf } from "./run.ts";
import type { Saves } from "./saves.ts";

/** The world outside the rules. */
export interface Services {
  readonly saves: Saves;
  readonly solver: Solver;
  now(): number;
}

/** The true minimum lies in this range, which is a par only once its ends meet. */
interface ParRange {
  readonly least: number;
  readonly most: number;
}

export interface Snapshot extends State {
  /** The fewest moves in which this board has been won on this device. */
  readonly best: number | undefined;
  readonly par: number | undefined;
  readonly range: ParRange | undefined;
  readonly isProving: boolean;
  /** A daily whose result was set by another run than this one. */
  readonly isReplay: boolean;
}

/** One match in play: actions go in, are saved, and come out as snapshots. */
export interface Session {
  snapshot(): Snapshot;
  act(action: Action): void;
  /** Takes up what another tab has saved. */
  reload(): void;
  /** Proves par in the background, until `signal` is aborted. */
  prove(signal: AbortSignal): Promise<void>;
}

const PROOF_SECONDS = 90;

export function openSession(
  match: Match,
  { saves, solver, now }: Services,
  /** Gets the action that led to the snapshot, if one did, whether or not it changed anything. */
  onChange: (snapshot: Snapshot, action?: Action) => void,
): Session {
  const bestId = match.mode === "classic" ? match.id : boardId(match.start);
  let state = stateOf(match, savedRun(saves, match));
  let range: ParRange | undefined =
    match.par === undefined ? undefined : { least: match.par, most: match.par };
  let isProving = !range;

  function snapshot(): Snapshot {
    const best = saves.get("best", bestId)?.moves;
    const par = range && range.least === range.most ? range.least : undefined;
    const { moves, hints, restarts } = state.run;
    const first = saves.get("result", match.id);
    const isReplay =
      !!first &&
      (first.moves !== moves.length || first.hints !== hints || first.restarts !== restarts);
    return { ...state, best, par, range, isProving, isReplay };
  }

  function narrow({ lowerBound, moves }: Solved): void {
    range = {
      least: Math.max(lowerBound, range?.least ?? 0),
      most: Math.min(moves.length, range?.most ?? Infinity),
    };
  }

  function saveWin(): void {
    const { moves, hints, restarts, began } = state.run;
    narrow(solved(moves, 0));
    const { best, par } = snapshot();
    if (moves.length < (best ?? Infinity)) saves.set("best", bestId, { moves: moves.length });
    if (!match.day || saves.get("result", match.id)) return;
    const at = now();
    const counted = began === match.day && dayAt(at) <= addDays(match.day, 1);
    saves.set("result", match.id, { moves: moves.length, par, hints, restarts, counted, at });
  }

  /** A daily that was finished before its proof gets its par late. */
  function completeResult(): void {
    const { par } = snapshot();
    const result = saves.get("result", match.id);
    if (result && result.par === undefined && par)
      saves.set("result", match.id, { ...result, par });
  }

  function hear(solution: Solution | undefined): void {
    if (solution && solution.status !== "unsolvable") narrow(solution);
    completeResult();
    onChange(snapshot());
  }

  // Storage may have had room for the winning move, but none for its result.
  if (state.status === "won") saveWin();

  return {
    snapshot,
    act(action) {
      const run = nextRun(state, action, dayAt(now()));
      if (run !== state.run) {
        state = stateOf(match, run);
        saves.set("run", match.id, run);
        if (state.status === "won") saveWin();
      }
      onChange(snapshot(), action);
    },
    reload() {
      const run = savedRun(saves, match);
      if (JSON.stringify(run) !== JSON.stringify(state.run)) state = stateOf(match, run);
      onChange(snapshot());
    },
    async prove(signal) {
      if (!isProving) return;
      const options = { signal, timeLimit: PROOF_SECONDS, onProgress: hear };
      const solution = await solver("solve", match.start, options);
      isProving = false;
      hear(solution);
    },
  };
}
