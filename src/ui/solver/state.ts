// All that a solver page knows. Only `update` makes the next state, and the page is drawn from it.

import type { Solution } from "../../core/search.ts";
import { asDrawn } from "../../core/tiling.ts";
import type { FileProblem } from "../../pictures/files/file.ts";
import type { Frame } from "../../pictures/frame.ts";
import type { Color } from "../../pictures/pixels.ts";
import type { Unread } from "../../pictures/read.ts";
import type { Board } from "../../puzzles/board.ts";
import { fromText, toText } from "../../puzzles/board-text.ts";
import type { ReadOptions } from "../../puzzles/readers.ts";
import type { Message } from "../../reading/problems.ts";

/** A board in the editor, and where it came from. It may break the rules, as a half-made one does. */
export interface Draft<B extends Board = Board> {
  readonly board: B;
  /** For each value of a cell, the symbol that it was typed as. */
  readonly symbols?: readonly string[] | undefined;
  /** For each value of a cell, its color in the picture. */
  readonly colors?: readonly Color[] | undefined;
  /** What the text box holds. Unless it is blank, it gives this board. */
  readonly text?: string | undefined;
  /** While it is just as the text gave it. */
  readonly typed?: Typed | undefined;
  /** While it is being checked against its picture. */
  readonly scan?: Scan | undefined;
}

/** Which of a text's boards is meant, and how it is to be read. */
export interface TextChoice {
  readonly index: number;
  readonly options: ReadOptions;
}

interface Typed extends TextChoice {
  readonly count: number;
  readonly title: string | undefined;
  readonly notes: readonly Message[];
}

interface Scan {
  readonly picture: number;
  /** In shares of the picture's sides. */
  readonly frame: Frame;
  readonly doubts: readonly number[];
  readonly startsElsewhere?: boolean | undefined;
}

/** The last thing given, while it has given no board. The draft is then not what the player means. */
export type Refusal = Readonly<
  | { of: "text"; text: string; problem: Message }
  | { of: "link"; problem: Message }
  | { of: "file"; problem: FileProblem | "reading" | "interrupted" | "reader-failed" }
  | { of: "picture"; picture: number; problem: Unread }
>;

/** A solution, and how many of its moves have been made. */
export interface Route {
  readonly moves: readonly number[];
  readonly step: number;
}

export interface Answer {
  /** The board text that all of this was computed for. */
  readonly board: string;
  /** Most searches end while they are `starting`, and so show no passing ranges. */
  readonly phase: "starting" | "searching" | "done";
  /** The best so far. A search that is done has none only if the solver failed. */
  readonly solution?: Solution | undefined;
  readonly route?: Route | undefined;
}

export interface State {
  /** For Undo and Redo. The one in hand is at `at`. */
  readonly drafts: readonly Draft[];
  readonly at: number;
  /** Edits of one gesture in a row, such as a drag, are undone together. */
  readonly gesture?: unknown;
  readonly refusal?: Refusal | undefined;
  /** The last picture given. Drafts and refusals name it by its ID. */
  readonly picture?: { readonly id: number; readonly url: string } | undefined;
  /** The name of the brush in hand. With none, it is the first. */
  readonly brush?: string | undefined;
  readonly isZoomed?: boolean;
  readonly answer?: Answer | undefined;
}

export type Action = (state: State) => State;
export type Dispatch = (action: Action) => void;

export const draftOf = ({ drafts, at }: State): Draft => drafts[at]!;

/** What the text box holds. */
export function textOf(state: State): string {
  const { refusal } = state;
  if (refusal) return refusal.of === "text" ? refusal.text : "";
  return draftOf(state).text ?? "";
}

/** Why a half-made board is no puzzle yet. */
export function problemOf(board: Board): Message | undefined {
  const read = fromText(board.game, toText(board));
  if (read.ok) return undefined;
  // The problem counts the text's rows, and the player sees the board's.
  const { place } = read.error as { place?: [number, number] };
  return { ...read.error, ...(place && { place: asDrawn(board, place) }) };
}

export const isStartInDoubt = ({ board, scan }: Draft): boolean =>
  !!scan?.startsElsewhere && "start" in board && board.start === 0;

export const isInDoubt = (draft: Draft): boolean =>
  !!draft.scan?.doubts.length || isStartInDoubt(draft);

/** The picture that the page shows or asks about. */
export function pictureOf(state: State): State["picture"] {
  const { refusal, picture } = state;
  const id = refusal ? refusal.of === "picture" && refusal.picture : draftOf(state).scan?.picture;
  return id === picture?.id ? picture : undefined;
}

/** A route that a reload kept waits until the solver has said how good it is. */
export const routeOf = ({ answer }: State): Route | undefined => answer?.solution && answer.route;

/** An answer lives only as long as the board that it was computed for is the player's question. */
export function update(
  state: State,
  action: Action,
  missingFrom?: (board: Board) => string | undefined,
): State {
  const next = action(state);
  const draft = draftOf(next);
  if (next.refusal || isInDoubt(draft) || missingFrom?.(draft.board))
    return { ...next, answer: undefined };
  const board = toText(draft.board);
  if (next.answer?.board === board) return next;
  return { ...next, answer: problemOf(draft.board) ? undefined : { board, phase: "starting" } };
}
