// Everything that can happen on a solver page, each as a pure function of the state.
import { rows } from "../../core/grid.ts";
import { hash } from "../../core/random.ts";
import type { Solution } from "../../core/search.ts";
import type { Board } from "../../puzzles/board.ts";
import { toText } from "../../puzzles/board-text.ts";
import { readBoard, readBoards } from "../../puzzles/readers.ts";
import { decode } from "../../reading/text/decode.ts";
import type { Reply } from "./input/picture-reader.ts";
import type { Brush, Kit } from "./kit.ts";
import {
  type Action,
  type Answer,
  type Draft,
  draftOf,
  pictureOf,
  type Refusal,
  type State,
  type TextChoice,
} from "./state.ts";

const MOST_DRAFTS = 200;
/** Keeps a save of the largest boards well within what a browser allows. */
const MOST_CELLS = 200_000;

const isSameBoard = (one: Board, other: Board) => toText(one) === toText(other);

function withDraft(state: State, draft: Draft, gesture?: unknown): State {
  const isSameGesture = gesture !== undefined && gesture === state.gesture;
  const all = [...state.drafts.slice(0, state.at + (isSameGesture ? 0 : 1)), draft];
  let cells = 0;
  const firstDropped = all.findLastIndex(({ board }) => {
    cells += board.cells.length;
    return cells > MOST_CELLS;
  });
  const drafts = all.slice(firstDropped + 1).slice(-MOST_DRAFTS);
  return { ...state, drafts, at: drafts.length - 1, gesture, refusal: undefined };
}

/** A board that has nothing to do with the last. */
export const open =
  (draft: Draft): Action =>
  (state) => ({ ...withDraft(state, draft), brush: undefined, isZoomed: false });

/** In the symbols that it was typed in, if those can say all of it. */
function writeDraft(kit: Kit, { board, symbols }: Draft): string {
  if (!symbols) return toText(board);
  const gap = symbols.some((symbol) => /^\w.|\s/.test(symbol)) ? "," : " ";
  const cells = board.cells.map((value) => symbols[value] ?? "_");
  const text = rows(board, cells)
    .map((row) => row.join(gap))
    .join("\n");
  const read = readBoard(board.game, text);
  return read.ok && isSameBoard(kit.fromReading(read.value).board, board) ? text : toText(board);
}

/** The text box follows each edit, or the next key in it would take the edit back. */
export const edit =
  (kit: Kit, change: (draft: Draft) => Draft, gesture?: unknown): Action =>
  (state) => {
    const draft = change(draftOf(state));
    const text = draft.text?.trim() && writeDraft(kit, draft);
    return withDraft(state, { ...draft, text, typed: undefined }, gesture);
  };

/** Paints a cell, in a stroke that began on the cell `first` of the board `from`. */
export const paint =
  (kit: Kit, brush: Brush, cell: number, stroke?: { from: Board; first: number }): Action =>
  (state) => {
    const draft = draftOf(state);
    const board = brush.stroke(stroke?.from ?? draft.board, stroke?.first ?? cell)(
      draft.board,
      cell,
    );
    const isJudged = !!brush.look || board.cells[cell] !== draft.board.cells[cell];
    const isSettled = isJudged && draft.scan?.doubts.includes(cell);
    const scan = isSettled
      ? { ...draft.scan!, doubts: draft.scan!.doubts.filter((doubt) => doubt !== cell) }
      : draft.scan;
    const next = brush.isUsedOnce ? { ...state, brush: undefined } : state;
    if (!isSettled && isSameBoard(board, draft.board)) return next;
    return edit(kit, () => ({ ...draft, board, scan }), stroke)(next);
  };

export const canUndo = ({ at, refusal }: State): boolean => at > 0 || !!refusal;
export const canRedo = ({ at, drafts }: State): boolean => at + 1 < drafts.length;

const goToDraft = (state: State, at: number): State => ({
  ...state,
  at,
  gesture: undefined,
  refusal: undefined,
});

/** After a refusal, back is the board that was in hand. */
export const undo: Action = (state) =>
  goToDraft(state, state.refusal ? state.at : Math.max(0, state.at - 1));

export const redo: Action = (state) => (canRedo(state) ? goToDraft(state, state.at + 1) : state);

export const refuse =
  (refusal: Refusal): Action =>
  (state) => ({ ...state, refusal });

const TYPING = "typing";
const FIRST_BOARD: TextChoice = { index: 0, options: {} };

export const readText =
  (kit: Kit, text: string, choice?: TextChoice): Action =>
  (state) => {
    const draft = draftOf(state);
    if (!text.trim()) return withDraft(state, { ...draft, text, typed: undefined }, TYPING);
    const isOnlyRespaced = text.replace(/\s/g, "") === draft.text?.replace(/\s/g, "");
    const { index, options } = choice ?? (isOnlyRespaced ? draft.typed : undefined) ?? FIRST_BOARD;
    const read = readBoards(draft.board.game, text, options);
    if (!read.ok) return { ...state, refusal: { of: "text", text, problem: read.error } };
    const reading = read.value[index] ?? read.value[0]!;
    const { title, notes } = reading;
    const count = read.value.length;
    const typed = { index: index < count ? index : 0, options, count, title, notes };
    const fresh = kit.fromReading(reading);
    const isKept = isOnlyRespaced && isSameBoard(fresh.board, draft.board);
    return withDraft(state, { ...(isKept ? draft : fresh), text, typed }, TYPING);
  };

export const readFile =
  (kit: Kit, bytes: Uint8Array): Action =>
  (state) => {
    const read = readBoards(draftOf(state).board.game, bytes);
    const isText = read.ok || !["too-long", "not-text", "not-utf8"].includes(read.error.code);
    const text = isText ? decode(bytes) : "";
    if (!read.ok) return { ...state, refusal: { of: "text", text, problem: read.error } };
    const next = readText(kit, text, FIRST_BOARD)({ ...state, gesture: undefined });
    return { ...next, gesture: undefined };
  };

/** `before` is the state in which the corners were marked, if they were. */
export const readPicture =
  (kit: Kit, reply: Reply, before?: State): Action =>
  (state) => {
    if (!reply.ok) return { ...state, refusal: { of: "file", problem: reply.error } };
    const { url, reading } = reply.value;
    const picture = (before && pictureOf(before)) ?? { id: hash(url), url };
    if (!reading.ok) {
      const refusal = { of: "picture", picture: picture.id, problem: reading.error } as const;
      return { ...state, picture, refusal };
    }
    const last = draftOf(state);
    const { frame, doubts, startsElsewhere } = reading.value;
    const isAgain = !!before && last.scan?.picture === picture.id;
    const scan = { picture: picture.id, frame, doubts, startsElsewhere };
    return open({ ...kit.fromPicture(reading.value, last, isAgain), scan })({ ...state, picture });
  };

/** What a search has to tell. That of any board but the one in question is dropped. */
export const receive =
  (board: string, phase: Answer["phase"], solution: Solution | undefined): Action =>
  (state) => {
    if (state.answer?.board !== board) return state;
    const kept = state.answer.route;
    const moves = solution && "moves" in solution ? solution.moves : [];
    // Moves that someone has begun to make elsewhere never change under their hands.
    const goesOn = kept && (!solution || kept.step > 0 || kept.moves.length === moves.length);
    const fresh = moves.length > 0 ? { moves, step: 0 } : undefined;
    return { ...state, answer: { board, phase, solution, route: goesOn ? kept : fresh } };
  };

export const goToStep =
  (step: number): Action =>
  (state) => {
    const { answer } = state;
    return answer?.route
      ? { ...state, answer: { ...answer, route: { ...answer.route, step } } }
      : state;
  };

/** Leaves the moves in hand for the shortest found. */
export const startOver: Action = (state) => {
  const { board, phase, solution } = state.answer!;
  return receive(board, phase, solution)(goToStep(0)(state));
};

/** A brush is for the board itself, so this goes back to before the first move. */
export const pickBrush =
  (brush: string): Action =>
  (state) =>
    goToStep(0)({ ...state, brush });

export const zoom =
  (isZoomed: boolean): Action =>
  (state) => ({ ...state, isZoomed });
