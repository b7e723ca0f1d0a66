import { dayAt } from "../../core/days.ts";
import { sceneOf } from "../../core/scene.ts";
import type { Solution } from "../../core/search.ts";
import { friendsOn } from "../friends/standings.ts";
import type { DayResult, Finish, Friend } from "../storage/saves.ts";
import { type Advice, advise, questionOf } from "./advice.ts";
import { keep, prune } from "./keeping.ts";
import type { Match, Services, State } from "./match.ts";
import { type Action, finishOf, isBetter, nextRun, savedState, stateOf } from "./run.ts";

/** The true minimum lies in this range, which is a par only once its ends meet. */
interface ParRange {
  readonly least: number;
  readonly most: number;
}

interface LastAction {
  readonly action: Action;
  readonly before: State;
  readonly bestBefore: Finish | undefined;
}

/** All that is on screen. */
export interface Snapshot<M extends Match = Match> extends State<M> {
  /** The shortest finish of this board on this device. */
  readonly best: Finish | undefined;
  /** The finish that stands whatever is played after it, in a mode that has one. */
  readonly result: DayResult | undefined;
  readonly friends: readonly Friend[];
  readonly par: number | undefined;
  readonly range: ParRange | undefined;
  readonly isProving: boolean;
  /** The solver did not load. One that did may still find nothing, on a board too large for it. */
  readonly isSolverMissing: boolean;
  readonly advice: Advice | undefined;
  /** The player's latest action in this tab, unless another tab has played since. */
  readonly lastAction: LastAction | undefined;
}

/** One match in play: actions go in, are saved, and come out as snapshots. */
export interface Session {
  snapshot(): Snapshot;
  act(action: Action): void;
  /** Takes up what another tab, or another part of the page, has saved. */
  reload(): void;
  /**
   * Starts the solver's work: the proof of par, and any hint that the saved run had open. False if
   * the solver could not run.
   */
  start(): Promise<boolean>;
}

const PROOF_SECONDS = 90;

/** Aborting `signal` stops its searches. */
export function openSession(
  match: Match,
  services: Services,
  signal: AbortSignal,
  onChange: (snapshot: Snapshot) => void,
): Session {
  const { saves, solver, now } = services;
  const bestId = match.mode.bestId(match);
  const stored = () => JSON.stringify(saves.get("run", match.id));
  let state = savedState(saves, match);
  let lastStored = stored();
  let range: ParRange | undefined =
    match.par === undefined ? undefined : { least: match.par, most: match.par };
  let isProving = !range;
  let isSolverMissing = false;
  let lastAction: Snapshot["lastAction"];
  let advice: Advice | undefined;
  let question = "";
  let asking = new AbortController();

  /** What is stored of this board beside its run. */
  const readRecords = () => ({
    best: saves.get("best", bestId),
    result: saves.get("result", match.id),
    friends: friendsOn(saves, match.id),
  });
  let records = readRecords();

  /** Only the end of a game changes the records, so the moves before it do not read them again. */
  function snapshot(isMidGame?: boolean): Snapshot {
    const par = range && range.least === range.most ? range.least : undefined;
    if (!isMidGame) records = readRecords();
    return {
      ...state,
      ...records,
      par,
      range,
      isProving,
      isSolverMissing,
      advice,
      lastAction,
    };
  }

  function narrow(least: number, most: number): void {
    range = {
      least: Math.max(least, range?.least ?? 0),
      most: Math.min(most, range?.most ?? most),
    };
  }

  /** Safe to repeat: storage may have had room for the winning move, but none for its result. */
  function record(): void {
    const finish = finishOf(state.run);
    if (state.status === "won") {
      narrow(0, finish.moves);
      const best = saves.get("best", bestId);
      if (!best || isBetter(finish, best)) saves.set("best", bestId, finish);
    }
    match.mode.record?.(snapshot(), services);
  }

  function catchUp(): void {
    if (stored() === lastStored) return;
    state = savedState(saves, match);
    lastStored = stored();
    lastAction = undefined;
  }

  function apply(action: Action): void {
    // Another tab may have played, with its storage event still on the way.
    catchUp();
    const run = nextRun(state, action, dayAt(now()));
    if (run === state.run) return;
    if (action.type !== "advised") {
      lastAction = { action, before: state, bestBefore: records.best };
    }
    const { rules } = match.puzzle;
    const stepped =
      action.type === "move" ? sceneOf(rules, state.scene.board, [action.move]) : undefined;
    state = stateOf(match, run, run.moves === state.run.moves ? state.scene : stepped);
    keep(saves, state, now());
    lastStored = stored();
    if (state.status === "playing") return;
    record();
    prune(saves);
  }

  function hearAdvice(heard: Advice): void {
    advice = heard;
    if (heard.kind === "hint") {
      // The coach's words and the numbers on screen must agree.
      const { standing, needed } = heard.hint;
      const made = state.run.moves.length;
      narrow(standing.kind === "on-par" ? made + needed.least : 0, made + needed.most);
    }
    if (heard.kind === "hint" || heard.kind === "tutor") apply({ type: "advised" });
    publish();
  }

  function publish(isMidGame?: boolean): void {
    if (question !== questionOf(state)) {
      question = questionOf(state);
      advice = undefined;
      asking.abort();
      asking = new AbortController();
      if (question) advise(state, solver, asking.signal, hearAdvice);
    }
    onChange(snapshot(isMidGame));
  }

  function hearProof(solution: Solution | undefined): void {
    if (solution && "moves" in solution) {
      narrow(solution.lowerBound, solution.moves.length);
    }
    record();
    publish();
  }

  signal.addEventListener("abort", () => asking.abort());
  record();
  return {
    snapshot,
    act(action) {
      apply(action);
      if (advice?.kind === "failed") question = "failed";
      publish(action.type === "move" && state.status === "playing");
    },
    reload() {
      catchUp();
      publish();
    },
    async start() {
      if (signal.aborted) return true;
      publish();
      if (match.par !== undefined) return true;
      const options = { signal, timeLimit: PROOF_SECONDS, onProgress: hearProof };
      const solution = await solver("solve", match.start, options);
      isProving = false;
      isSolverMissing = !solution;
      hearProof(solution);
      return !!solution;
    },
  };
}
