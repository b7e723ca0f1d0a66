import type { Repeat } from "../../core/repeats.ts";
import type { Layout, Size } from "../../core/tiling.ts";
import type { PictureOptions, PictureReading } from "../../pictures/read.ts";
import type { Board, BoardObject } from "../../puzzles/board.ts";
import type { Reading, ReadOptions } from "../../puzzles/readers.ts";
import type { Message } from "../../reading/problems.ts";
import type { Solver } from "../../worker/client.ts";
import type { View, ViewOptions } from "../boards/view.ts";
import type { Child } from "../dom.ts";
import type { Draft } from "./state.ts";

/** Changes the draft in hand. */
export type Edit<B extends Board = Board> = (change: (draft: Draft<B>) => Draft<B>) => void;

export interface Brush<B extends Board = Board> {
  readonly name: string;
  /** Shown in place of the name. */
  readonly look?: () => HTMLElement;
  /** It is put down after one stroke, so that the next tap is not taken for another. */
  readonly isUsedOnce?: boolean;
  /** What a stroke that begins on the cell `first` does to each cell that it touches. */
  stroke(board: B, first: number): (board: B, cell: number) => B;
}

/** A part of the page that follows the draft. */
export interface Panel<B extends Board = Board> {
  readonly element: HTMLElement;
  /** `brush` names the one in hand. */
  show(draft: Draft<B>, brush?: string): void;
}

/** The shortest and the longest that a side may be. */
export interface Sides {
  readonly min: number;
  readonly max: number;
}

/** For asking what would mend a board that has no solution, and applying it. */
export interface FixOptions<B extends Board> {
  readonly solver: Solver;
  readonly signal: AbortSignal;
  readonly onFix: (board: B) => void;
}

/** What the person knows, and a refused text does not say. */
export interface WayOut {
  readonly label: string;
  readonly options: ReadOptions;
}

/** A puzzle's share of the solver page. */
export interface Kit<B extends Board = Board> {
  /** What a newcomer first sees. */
  sample(): B;
  /** From the library's board object, where that is not the board itself. */
  fromObject?(object: BoardObject): B;
  fromReading(reading: Reading<B>): Draft<B>;
  waysOut?(refusal: Message): WayOut[];
  /** `symbols` come from the link, unchecked. */
  fromLink(board: B, symbols: readonly string[] | undefined): Draft<B>;
  /** What the board in hand says of the next picture, which may have been marked at a size. */
  pictureOptions?(last: B, marked: Size | undefined): PictureOptions;
  /** If the picture of `last` is read again, what the player has said of it still holds. */
  fromPicture(reading: PictureReading, last: Draft<B>, isAgain: boolean): Draft<B>;
  /** For a board whose rule does not hold at all sizes. */
  sides?(board: B): Sides | undefined;
  /** Keeps what fits, and what its tiles allow of the board's rule. */
  resized(board: B, layout: Layout): B;
  cleared(board: B): B;
  /** Asks for what the player has yet to say. Until then an answer would be to another puzzle. */
  readonly missingFrom?: (board: B) => string | undefined;
  /** The replies to that, to go under it. */
  replies?(draft: Draft<B>, onReply: (board: B) => void): HTMLElement;

  createView(draft: Draft<B>, options: ViewOptions): View<B>;
  /** A view can show any draft with the same layout and key. */
  viewKey(draft: Draft<B>): string;
  /** The first is in hand at the start. */
  brushes(draft: Draft<B>): Brush<B>[];
  /** One for each value that a picture can give a cell. */
  inks(draft: Draft<B>): Brush<B>[];
  /** What a picture cannot say, to go under it. */
  createGuess(edit: Edit<B>, pickBrush: (brush: string) => void): Panel<B>;
  /** Other games have this puzzle, so the page points to their solvers. */
  readonly hasNamed?: boolean;
  /** The rules that a board of this puzzle can have. */
  createRules?(edit: Edit<B>): Panel<B>;

  /** Where a move that is made several times in a row is one step of the answer. */
  runsOf?(draft: Draft<B>, moves: readonly number[]): Repeat[];
  moveName(draft: Draft<B>, move: number, times?: number): string;
  /** A move in miniature, for the eye alone. */
  moveLook(draft: Draft<B>, move: number): HTMLElement | SVGElement;
  /** A move as a drawing as large as the board, to lie over the player's picture. */
  drawMove?(draft: Draft<B>, move: number): Element;
  /** The whole solution at a glance, an element a step. */
  moveList(draft: Draft<B>, moves: readonly number[]): HTMLElement[];
  /** Why no moves solve a board. */
  explainUnsolvable?(draft: Draft<B>, proof: readonly number[], options: FixOptions<B>): Child[];
}
