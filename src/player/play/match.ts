import type { AnyBoard, Puzzle } from "../../core/puzzle.ts";
import { hash } from "../../core/random.ts";
import type { Scene } from "../../core/scene.ts";
import type { Solver } from "../../worker/client.ts";
import type { DayResult, Run, Saves } from "../storage/saves.ts";

/** A board, and the terms on which it is played. */
export interface Match {
  readonly puzzle: Puzzle;
  readonly mode: Mode;
  /** Names its run, its result and its standings in storage. */
  readonly id: string;
  readonly start: AnyBoard;
  /** Present if it is proven already. */
  readonly par?: number | undefined;
}

/** A 64-bit name for a board, since its text can be long. */
export function boardId(puzzleId: string, text: string): string {
  return `${puzzleId}:${hash(text).toString(36)}.${hash(text, 1).toString(36)}`;
}

const MAX_PLAY_SIDE = 30;

/** Whether a game page can show a board. The solver page shows the rest. */
export function isPlayable(puzzle: Puzzle, board: AnyBoard): boolean {
  const isSmall = Math.max(board.width, board.height) <= MAX_PLAY_SIDE;
  return isSmall && (puzzle.fitsControls?.(board) ?? true);
}

type Status = "playing" | "won" | "deadlocked";

/** A run, and all that follows from it. */
export interface State<M extends Match = Match> {
  readonly match: M;
  readonly run: Run;
  readonly scene: Scene;
  readonly status: Status;
}

/** The world outside the rules. */
export interface Services {
  readonly saves: Saves;
  readonly solver: Solver;
  now(): number;
}

/** What a mode may withhold. `restore` takes a restart back. */
type Aid = "undo" | "hint" | "tutor" | "restore";

/** The terms of play. How games are kept is not among them: that is one rule, in `keeping.ts`. */
export interface Mode<M extends Match = Match> {
  readonly id: string;
  /** Its own puzzle, if that is not on the list of those with a par. */
  readonly puzzle?: Puzzle;
  allows(aid: Aid, match: M): boolean;
  status(run: Run, scene: Scene): Status;
  /** The run after an action that this mode alone has. */
  act?(state: State, name: string): Run;
  /** What a run of so many moves scores. */
  score(moves: number, isWon: boolean): number;
  /** Names the best finish in storage. */
  bestId(match: M): string;
  /** Stores what else a win earns. It is called again when par is proven, and at each opening. */
  record?(state: State<M> & { par?: number; result?: DayResult }, services: Services): void;
  /** What opens when the player names the mode and no board. */
  current?(puzzle: Puzzle, services: Services): M | Promise<M>;
  /** The match of a stored run, if it is this mode's. `key` is the last part of the run's ID. */
  reopen(puzzle: Puzzle, key: string, start: AnyBoard | undefined): M | undefined;
}

/** The usual terms: every aid, an end as soon as the board is solved, and moves as the score. */
export const USUAL_TERMS: Pick<Mode, "allows" | "status" | "score" | "bestId"> = {
  allows: () => true,
  status: (_run, { isSolved }) => (isSolved ? "won" : "playing"),
  score: (moves) => moves,
  bestId: ({ puzzle, start }) => boardId(puzzle.id, puzzle.toText(start)),
};
