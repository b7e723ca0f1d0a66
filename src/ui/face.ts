import type { DeadEnd, Pencil, Reason } from "../core/coach.ts";
import type { Lesson } from "../core/lesson.ts";
import type { AnyBoard, Puzzle, Recipe } from "../core/puzzle.ts";
import type { Scene } from "../core/scene.ts";
import type { Match, Mode, Services } from "../player/play/match.ts";
import type { Action } from "../player/play/run.ts";
import type { Snapshot } from "../player/play/session.ts";
import type { Run } from "../player/storage/saves.ts";
import type { Solver } from "../worker/client.ts";
import type { Answer } from "../worker/tasks.ts";
import type { Marks, View, ViewOptions } from "./boards/view.ts";
import type { Child } from "./dom.ts";

/** How a puzzle looks and speaks. It counts toward a game page's weight, but for what it loads. */
export interface Face<B extends AnyBoard = AnyBoard> {
  readonly puzzle: Puzzle<B>;
  /** The name of the Undo button. */
  readonly undo: string;
  /** Loads what only some boards need. It is awaited before a game is shown. */
  readonly prepare?: (start: B) => Promise<void>;
  readonly createView: (start: B, options?: ViewOptions) => View<B>;
  /** Draws the moves so far in `slots` places, where their order matters. */
  readonly showTrail?: (list: HTMLElement, moves: readonly number[], slots: number) => void;
  /** What to do, for a newcomer. */
  readonly goal: (start: B) => string;
  /** Such as "10×10 · 5 colors". */
  readonly describeBoard: (start: B) => string;
  readonly moveName: (board: B, move: number) => string;
  /** What a move gained. */
  readonly describeMove: (before: Scene<B>, move: number) => string;
  /** Why a move is not allowed, where the board does not make that plain. */
  readonly whyNot?: (board: B, move: number) => string | undefined;
  /** What is left to do. */
  readonly describeScene: (scene: Scene<B>) => string;
  readonly loadCoach: () => Promise<CoachFace<B>>;
  /** Modes that this puzzle alone has, such as Classic. */
  readonly modes?: readonly ModeFace[];
  readonly loadLessons?: () => Promise<readonly Lesson<B>[]>;
  /** Opens free play's dialog. */
  readonly chooseRecipe?: (last: Recipe, onChoose: (recipe: Recipe) => void) => void;
}

/** Words for the message line, and the moves that they point at. */
export interface Guidance {
  readonly words: Child[];
  readonly marks?: Marks;
}

export interface Reviewing {
  readonly body: HTMLElement;
  readonly face: Face;
  readonly solver: Solver;
  readonly moves: readonly number[];
  readonly signal: AbortSignal;
  readonly timeLimit: number;
  /** Whether the board in play shows each tile's letter. */
  readonly isLettered?: boolean | undefined;
}

/** A position that is too slow by a short reason. */
export interface Refuted<B extends AnyBoard> {
  readonly board: B;
  readonly reason: Reason;
  /** The moves that are too few. */
  readonly left: number;
  /** Whether par leaves those, or only the shortest finish from before a later slip. */
  readonly isPar: boolean;
}

/** Puts these marks in place of the run's. */
export type SetPencil = (pencil: Pencil | undefined) => void;

/** The moment at which a hint is put into words. */
export interface Hinting {
  readonly run: Run;
  /** What the usual hint opens with at this step: how par stands or, at the last, the move. */
  readonly lead: string;
  readonly setPencil: SetPencil;
}

/** A hint with its own puzzle's kind of reason. */
type HintOf<B extends AnyBoard> = Exclude<Answer<B, "hint">, DeadEnd>;

/** A puzzle's share of hints, reviews and results. It loads after the first move. */
export interface CoachFace<B extends AnyBoard = AnyBoard> {
  /** Narrows the search, and does not give the move away. */
  readonly nudge: (start: B, hint: HintOf<B>) => string;
  readonly why: (start: B, hint: HintOf<B>) => string;
  /** One sentence, and the tiles to ring. */
  readonly reason?: (refuted: Refuted<B>) => Guidance;
  /** In place of the usual hint, where the puzzle can reason from the player's marks. */
  readonly deduce?: (start: B, hint: HintOf<B>, hinting: Hinting) => Guidance | undefined;
  readonly pencil?: {
    /** The marks after a tap on a move. */
    next(start: B, run: Run, move: number): Pencil | undefined;
    /** The marks as drawn, and any words about them. */
    show(start: B, snapshot: Snapshot, setPencil: SetPencil): Partial<Guidance>;
  };
  readonly tutor?: (start: B, advice: { step: Answer<B, "tutor"> }) => Guidance;
  /** Draws the review into `body` and sums it up, or gives nothing if the solver failed. */
  readonly review: (start: B, reviewing: Reviewing) => Promise<string | undefined>;
  /** Something true that went well in a run that won, but not at par. */
  readonly praise: (start: B, run: Run) => string | undefined;
  /** Something worth adding to a win at par. */
  readonly praiseAtPar?: (start: B, run: Run) => string | undefined;
}

/** What the site lends to a game. An embedded game has none of it. */
export interface Site extends Services {
  readonly face: Face;
  /** Whether keys also act while the focus is outside the game. */
  isPageWide(): boolean;
  newBoard(): void;
  chooseBoard(): void;
}

/** How a finished run went, in words. */
export interface Outcome {
  readonly title: string;
  readonly detail: string;
  readonly stars?: number | undefined;
}

interface ModeControls {
  readonly buttons: readonly HTMLElement[];
  /** By key name. They take the place of the letters for Hint and Undo. */
  readonly keys: Record<string, () => void>;
  show(snapshot: Snapshot): void;
}

/** How a mode looks and speaks. What it leaves out is as in a game of moves against par. */
export interface ModeFace<M extends Match = Match> {
  readonly mode: Mode<M>;
  /** Tells this match from the puzzle's others, in a list or a shared message. */
  title(match: M): string;
  /** The page that opens the match, from the site's home, and the fragment to open it with. */
  address(match: M): readonly [path: string, fragment: string];
  /** The line above the game. */
  caption(snapshot: Snapshot<M>, site: Site): Child[];
  /** The one natural step after a win. */
  next(snapshot: Snapshot<M>, site: Site, act: (action: Action) => void): Child;
  readonly hasNewBoard?: boolean;
  /** Whether a win goes without Share and standings. */
  readonly isPrivate?: boolean;
  readonly isLettered?: boolean;
  /** Buttons and keys of its own, which stay on show, frozen, once the game is over. */
  createControls?(act: (action: Action) => void): ModeControls;
  /** What it tells other programs, on the game's root. */
  attributes?(snapshot: Snapshot<M>): Record<string, string | number>;
  /** The moves allowed, if that is a rule. */
  readonly limit?: number;
  /** What the message line says during play, in place of the puzzle's goal. */
  prompt?(snapshot: Snapshot<M>): Child;
  marks?(snapshot: Snapshot<M>): Marks;
  /** The figures above the board, in place of moves and par. */
  stats?(snapshot: Snapshot<M>): HTMLElement[];
  /** A last word on a score, such as "no hints". */
  note?(snapshot: Snapshot<M>): string | false;
  outcome?(snapshot: Snapshot<M>): Partial<Outcome>;
}
