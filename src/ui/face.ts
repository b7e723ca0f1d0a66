import type { Hint } from "../core/coach.ts";
import type { Lesson } from "../core/lesson.ts";
import type { Puzzle, Recipe } from "../core/puzzle.ts";
import type { Scene } from "../core/scene.ts";
import type { Advice } from "../player/play/advice.ts";
import type { Run } from "../player/storage/saves.ts";
import type { Board } from "../puzzles/board.ts";
import type { Why } from "../puzzles/engines.ts";
import type { Solver } from "../worker/client.ts";
import type { Marks, View, ViewOptions } from "./boards/view.ts";
import type { Child } from "./dom.ts";

/** How a puzzle looks and speaks. It counts toward a game page's weight, but for what it loads. */
export interface Face<B extends Board = Board> {
  readonly puzzle: Puzzle<B>;
  /** The name of the Undo button. */
  readonly undo: string;
  createView(start: B, options?: ViewOptions): View<B>;
  /** Draws the moves so far in `slots` places, where their order matters. */
  showTrail?(list: HTMLElement, moves: readonly number[], slots: number): void;
  /** What to do, for a newcomer. */
  goal(start: B): string;
  /** Such as "10×10 · 5 colors". */
  describeBoard(start: B): string;
  moveName(board: B, move: number): string;
  /** What a move gained. */
  describeMove(before: Scene<B>, move: number): string;
  /** What is left to do. */
  describeScene(scene: Scene<B>): string;
  /** Loads a fuller face, if this board needs one. */
  forBoard?(start: B): Promise<Face<B>> | undefined;
  loadCoach(): Promise<CoachFace<B>>;
  loadLessons(): Promise<readonly Lesson<B>[]>;
  /** Opens free play's dialog. */
  chooseRecipe(last: Recipe, onChoose: (recipe: Recipe) => void): void;
}

/** Words for the message line, and the moves that they point at. */
export interface Counsel {
  readonly words: Child[];
  readonly marks?: Marks;
}

interface Reviewing {
  readonly body: HTMLElement;
  readonly solver: Solver;
  readonly moves: readonly number[];
  readonly signal: AbortSignal;
  readonly timeLimit: number;
}

/** A puzzle's share of hints, reviews and results. It loads after the first move. */
export interface CoachFace<B extends Board = Board> {
  /** Narrows the search, and does not give the move away. */
  nudge(start: B, hint: Hint<Why>): string;
  why(start: B, hint: Hint<Why>): string;
  tutor?(start: B, advice: Extract<Advice, { kind: "tutor" }>): Counsel;
  /** Draws the review into `body` and sums it up, or gives nothing if the solver failed. */
  review(start: B, reviewing: Reviewing): Promise<string | undefined>;
  /** Something true that went well in a run that won, but not at par. */
  praise(start: B, run: Run): string | undefined;
  /** Something worth adding to a win at par. */
  praiseAtPar?(start: B, run: Run): string | undefined;
}

export async function faceFor<B extends Board>(face: Face<B>, start: B): Promise<Face<B>> {
  return (await face.forBoard?.(start)) ?? face;
}
