import type { Day } from "../core/days.ts";
import {
  CLASSIC_LIMIT,
  CLASSIC_POINTS,
  check,
  MISTAKES_TO_DEADLOCK,
  type Verdict,
} from "../games/flood/classic.ts";
import type { FloodBoard } from "../games/flood/rules.ts";
import { MISSING } from "../games/lights-out/rules.ts";
import type { Match } from "./match.ts";
import type { Run, Saves } from "./saves.ts";
import { isLegalRun, type Scene, sceneOf } from "./scene.ts";

export const CLASSIC_TERMS = {
  limit: CLASSIC_LIMIT,
  points: CLASSIC_POINTS,
  mistakes: MISTAKES_TO_DEADLOCK,
};

export const NEW_RUN: Run = { moves: [], hints: 0, restarts: 0, mistakes: 0, passed: false };

export type Action =
  | { readonly type: "move"; readonly move: number }
  | { readonly type: "undo" | "check" | "hint" | "restart" }
  | { readonly type: "restore"; readonly run: Run };

/** A run, and all that follows from it. */
export interface State {
  readonly match: Match;
  readonly run: Run;
  readonly scene: Scene;
  readonly status: "playing" | "won" | "deadlocked";
}

export function stateOf(match: Match, run: Run): State {
  const scene = sceneOf(match.start, run.moves);
  const isWon = match.mode === "classic" ? run.passed : scene.isSolved;
  const isDeadlocked = run.mistakes >= MISTAKES_TO_DEADLOCK;
  return { match, run, scene, status: isWon ? "won" : isDeadlocked ? "deadlocked" : "playing" };
}

/** Whether play could have led to a stored run. */
function isSoundRun(match: Match, run: Run): boolean {
  if (!isLegalRun(match.start, run.moves)) return false;
  if (match.mode !== "classic") return !run.passed && run.mistakes === 0;
  return !run.passed || verdictOf(stateOf(match, run)) === "won";
}

export function savedRun(saves: Saves, match: Match): Run {
  return saves.get("run", match.id, (run) => isSoundRun(match, run)) ?? NEW_RUN;
}

export function hasUndo({ mode, start }: Match): boolean {
  return !(mode === "daily" && start.game === "lights");
}

/** Chasing needs the plain cross, a whole rectangle and a dark goal. */
export function hasTutor({ start }: Match): boolean {
  if (start.game !== "lights") return false;
  return !(start.wrap || start.allOn || start.shapes || start.cells.includes(MISSING));
}

export function verdictOf({ scene, run }: State): Verdict {
  return check(scene.board as FloodBoard, run.moves.length);
}

/** The run after an action: the very same object if the rules do not allow it. */
export function nextRun(state: State, action: Action, today: Day): Run {
  const { match, run, scene, status } = state;
  const isClassic = match.mode === "classic";
  if (action.type === "restart") {
    if (isClassic || status === "won") return { ...NEW_RUN, began: run.began };
    return run.moves.length ? { ...run, moves: [], restarts: run.restarts + 1 } : run;
  }
  if (status !== "playing") return run;
  switch (action.type) {
    case "move":
      if (!scene.legal.includes(action.move)) return run;
      return { ...run, moves: [...run.moves, action.move], began: run.began ?? today };
    case "undo":
      return hasUndo(match) && run.moves.length ? { ...run, moves: run.moves.slice(0, -1) } : run;
    case "hint":
      return isClassic ? run : { ...run, hints: run.hints + 1 };
    case "restore":
      return isClassic ? run : { ...action.run, hints: Math.max(run.hints, action.run.hints) };
    case "check": {
      const verdict = isClassic ? verdictOf(state) : "incomplete";
      if (verdict === "incomplete") return run;
      return verdict === "won" ? { ...run, passed: true } : { ...run, mistakes: run.mistakes + 1 };
    }
  }
}
