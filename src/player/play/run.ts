import type { Pencil } from "../../core/coach.ts";
import type { Day } from "../../core/days.ts";
import { hash } from "../../core/random.ts";
import { replay } from "../../core/rules.ts";
import { sceneOf } from "../../core/scene.ts";
import type { Finish, Run, Saves } from "../storage/saves.ts";
import type { Match, State } from "./match.ts";

export const NEW_RUN: Run = { moves: [], hints: 0, restarts: 0, mistakes: 0, passed: false };

/** Hints climb from how par stands, through a nudge, to the move itself. */
export const LAST_HINT_STEP = 3;

export type Action =
  | { readonly type: "move"; readonly move: number }
  | { readonly type: "undo" | "restart" | "restore" | "hint" | "tutor" | "pencil" }
  | { readonly type: "mark"; readonly pencil: Pencil | undefined }
  /** One that the mode alone has. */
  | { readonly type: "mode"; readonly name: string }
  /** The coach has answered, so the hint that was asked for now counts. */
  | { readonly type: "advised" };

export function stateOf<M extends Match>(
  match: M,
  run: Run,
  scene = sceneOf(match.puzzle.rules, match.start, run.moves),
): State<M> {
  return { match, run, scene, status: match.mode.status(run, scene) };
}

/** Whether play could have led to a stored run. */
export function isSoundRun(match: Match, run: Run): boolean {
  const isLegal = (moves: Run["moves"]) => replay(match.puzzle.rules, match.start, moves);
  if (!isLegal(run.moves) || !isLegal(run.left ?? [])) return false;
  return !run.passed || stateOf(match, run).status === "won";
}

export function savedState<M extends Match>(saves: Saves, match: M): State<M> {
  return stateOf(match, saves.get("run", match.id, (run) => isSoundRun(match, run)) ?? NEW_RUN);
}

export function finishOf({ moves, hints, restarts }: Run): Required<Finish> {
  return { moves: moves.length, route: moves, hints, restarts };
}

/** Fewer moves are better, and then fewer hints. A finish whose hints are unknown gives way. */
export function isBetter(finish: Finish, than: Finish): boolean {
  if (finish.moves !== than.moves) return finish.moves < than.moves;
  return (finish.hints ?? Infinity) < (than.hints ?? Infinity);
}

/** A position's hint counts once, however often it is asked for. So does each step of the tutor. */
function withHintCounted({ run, scene }: State): Run {
  const { hinted = [], hints, pencil } = run;
  const position = hash(`${scene.board.cells}${pencil ? JSON.stringify(pencil) : ""}`);
  return hinted.includes(position)
    ? run
    : { ...run, hints: hints + 1, hinted: [...hinted, position] };
}

/** The run after an action: the very same object if the rules do not allow it. */
export function nextRun(state: State, action: Action, today: Day): Run {
  const { match, run, scene, status } = state;
  const { mode } = match;
  const { hintStep = 0, left, ...rest } = run;
  if (action.type === "restart") {
    if (status !== "playing" || !mode.allows("restore", match)) {
      return { ...NEW_RUN, began: run.began };
    }
    if (run.moves.length === 0) return run;
    return { ...rest, moves: [], left: run.moves, restarts: run.restarts + 1, isTutored: false };
  }
  if (status !== "playing") return run;
  switch (action.type) {
    case "move":
      if (!scene.legal.includes(action.move)) return run;
      return { ...rest, moves: [...run.moves, action.move], began: run.began ?? today };
    case "undo":
      if (!mode.allows("undo", match) || run.moves.length === 0) return run;
      return { ...rest, moves: run.moves.slice(0, -1) };
    case "restore":
      return left ? { ...rest, moves: left, restarts: run.restarts - 1 } : run;
    case "mode":
      return mode.act?.(state, action.name) ?? run;
    case "hint":
      return mode.allows("hint", match)
        ? { ...run, hintStep: Math.min(hintStep + 1, LAST_HINT_STEP) }
        : run;
    case "tutor":
      return { ...run, hintStep: 0, isTutored: !run.isTutored };
    case "pencil":
      return { ...run, isPenciling: !run.isPenciling };
    case "mark":
      return { ...run, hintStep: 0, pencil: action.pencil };
    case "advised":
      return withHintCounted(state);
  }
}
