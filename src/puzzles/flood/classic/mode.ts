import { erase, type Puzzle } from "../../../core/puzzle.ts";
import { sceneOf } from "../../../core/scene.ts";
import type { Match, Mode, State } from "../../../player/play/match.ts";
import { floodPuzzle } from "../puzzle.ts";
import { CLASSIC, CLASSIC_POINTS, check, MISTAKES_TO_DEADLOCK, type Verdict } from "./rules.ts";

export function verdictOf({ run: { moves } }: Pick<State, "run">): Verdict {
  return check(sceneOf(floodPuzzle.rules, CLASSIC, moves).board, moves.length);
}

/** One board, won only by a check, and scored in points. */
export const classic: Mode = {
  id: "classic",
  allows: (aid) => aid === "undo",
  status(run) {
    if (run.passed && verdictOf({ run }) === "won") return "won";
    return run.mistakes >= MISTAKES_TO_DEADLOCK ? "deadlocked" : "playing";
  },
  // Its one action is Check board.
  act(state) {
    const { run } = state;
    const verdict = verdictOf(state);
    // It changes nothing, but is still an action to answer.
    if (verdict === "incomplete") return { ...run };
    return verdict === "won" ? { ...run, passed: true } : { ...run, mistakes: run.mistakes + 1 };
  },
  score: (_moves, isWon) => (isWon ? CLASSIC_POINTS : 0),
  bestId: ({ id }) => id,
  current: () => classicMatch,
  reopen: (_puzzle, key) => (key === classicMatch.id ? classicMatch : undefined),
};

export const classicMatch: Match = {
  puzzle: erase<Puzzle>(floodPuzzle),
  mode: classic,
  id: "classic",
  start: CLASSIC,
};
