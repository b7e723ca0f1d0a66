import type { Mode } from "../../../player/modes/mode.ts";
import type { Match } from "../../../player/play/match.ts";
import type { State } from "../../../player/play/run.ts";
import { floodPuzzle } from "../puzzle.ts";
import type { FloodBoard } from "../rules.ts";
import {
  CLASSIC,
  CLASSIC_LIMIT,
  CLASSIC_POINTS,
  check,
  MISTAKES_TO_DEADLOCK,
  type Verdict,
} from "./rules.ts";

export const CLASSIC_TERMS = {
  limit: CLASSIC_LIMIT,
  points: CLASSIC_POINTS,
  mistakes: MISTAKES_TO_DEADLOCK,
};

export function verdictOf({ scene, run }: Pick<State, "scene" | "run">): Verdict {
  return check(scene.board as FloodBoard, run.moves.length);
}

/** One board, won only by a check, and scored in points. */
export const classic: Mode = {
  id: "classic",
  allows: (aid) => aid === "undo",
  status(run, scene) {
    if (run.passed && verdictOf({ run, scene }) === "won") return "won";
    return run.mistakes >= MISTAKES_TO_DEADLOCK ? "deadlocked" : "playing";
  },
  check(state) {
    const { run } = state;
    const verdict = verdictOf(state);
    // It changes nothing, but is still a deed to answer.
    if (verdict === "incomplete") return { ...run };
    return verdict === "won" ? { ...run, passed: true } : { ...run, mistakes: run.mistakes + 1 };
  },
  score: (_moves, isWon) => (isWon ? CLASSIC_POINTS : 0),
  bestId: ({ id }) => id,
  current: () => classicMatch,
  reopen: (_puzzle, key) => (key === classicMatch.id ? classicMatch : undefined),
};

export const classicMatch: Match = {
  puzzle: floodPuzzle,
  mode: classic,
  id: "classic",
  start: CLASSIC,
};
