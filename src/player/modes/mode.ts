import type { Puzzle } from "../../core/puzzle.ts";
import type { Scene } from "../../core/scene.ts";
import type { Board } from "../../puzzles/board.ts";
import { boardId, type Match } from "../play/match.ts";
import type { State, Status } from "../play/run.ts";
import type { Services, Snapshot } from "../play/session.ts";
import type { Run } from "../storage/saves.ts";

/** Every table of modes is keyed by this union, so a new member is an error until it is whole. */
export type ModeId = "classic" | "daily" | "free" | "lesson" | "level";

/** What a mode may withhold. `restore` takes a restart back. */
type Aid = "undo" | "hint" | "restore";

/** The terms of play. How games are kept is not among them: that is one rule, in `keeping.ts`. */
export interface Mode<M extends Match = Match> {
  readonly id: ModeId;
  allows(aid: Aid, match: M): boolean;
  status(run: Run, scene: Scene): Status;
  /** The run after Check board, in a mode that has it. */
  check?(state: State): Run;
  /** What a run of so many moves scores. */
  score(moves: number, isWon: boolean): number;
  /** Names the best finish in storage. */
  bestId(match: M): string;
  /** Stores what else a win earns. It is called again when par is proven, and at each opening. */
  record?(snapshot: Snapshot<M>, services: Services): void;
  /** What opens when the player names the mode and no board. */
  current?(puzzle: Puzzle<Board>, services: Services): M | Promise<M>;
  /** The match of a stored run, if it is this mode's. `key` is the last part of the run's ID. */
  reopen(puzzle: Puzzle<Board>, key: string, start: Board | undefined): M | undefined;
}

/** The usual terms: every aid, an end as soon as the board is solved, and moves as the score. */
export const USUAL_TERMS: Pick<Mode, "allows" | "status" | "score" | "bestId"> = {
  allows: () => true,
  status: (_run, { isSolved }) => (isSolved ? "won" : "playing"),
  score: (moves) => moves,
  bestId: ({ puzzle, start }) => boardId(puzzle.id, puzzle.toText(start)),
};
