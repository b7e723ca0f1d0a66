// All that Duel's solver page knows, and its address. The answer is drawn from this alone.
import { fail, ok, type Result } from "../../../core/result.ts";
import { toHex } from "../../../pictures/colors/names.ts";
import type { Frame } from "../../../pictures/frame.ts";
import type { Color } from "../../../pictures/pixels.ts";
import type { Refusal } from "../../../player/play/open-link.ts";
import { readAddress } from "../../../reading/links/address.ts";
import { readTurn } from "../play/link.ts";
import { TURN } from "../play/match.ts";
import { asDuel, type Duel, duelPuzzle, positionAfter } from "../puzzle.ts";
import { legalColors, type Player, type Position, paintedCells, replay, start } from "../rules.ts";
import { writeDuel } from "../text.ts";

export interface State {
  /** It may break the rules, as a half-made one does. */
  readonly board: Duel;
  /** Who is to move on it, before any `moves`. */
  readonly turn: Player;
  readonly moves: readonly number[];
  /** By color: the symbol that it was typed as, or its look in the picture. */
  readonly symbols?: readonly string[] | undefined;
  readonly colors?: readonly Color[] | undefined;
  /** What the text box holds, and what the reader said of it. */
  readonly text?: string | undefined;
  readonly note?: string | undefined;
  /** Why the last thing given is no board. The one in hand is then not what the player means. */
  readonly refusal?: string | undefined;
  readonly isReading?: boolean;
  /** While the board is held against its picture. `frame` is where it is, or is guessed to be. */
  readonly picture?: { readonly url: string; readonly frame: Frame | undefined } | undefined;
  readonly doubts?: readonly number[] | undefined;
  /** The color that a tap paints. With none, a tap plays the tile's color. */
  readonly brush?: number | undefined;
}

export type Change = (next: State) => void;

export const fresh = (board: Duel): State => ({ board, turn: 1, moves: [] });

export const openingOf = ({ board, turn }: State): Duel => ({
  ...board,
  position: start(board, turn),
});

export const positionIn = (state: State): Position => positionAfter(openingOf(state), state.moves);

/** The position as a board of its own, so that its tiles can be painted. */
export function flattened(state: State): State {
  const position = positionIn(state);
  const board = { ...state.board, cells: paintedCells(position) };
  return { ...state, board, turn: position.turn, moves: [] };
}

/** After a move in that color, if it is legal. */
export function played(state: State, color: number): State {
  if (state.refusal || !legalColors(positionIn(state)).includes(color)) return state;
  return { ...state, moves: [...state.moves, color], picture: undefined, doubts: undefined };
}

/** The position with other tiles, which is no longer what the text or a refusal spoke of. */
export function edited(state: State, edit: (board: Duel) => Partial<Duel>): State {
  const flat = flattened(state);
  const board = { ...flat.board, ...edit(flat.board) };
  return { ...flat, board, text: "", note: "", refusal: undefined, isReading: false };
}

/** As board text wants it, with the player to move at the bottom left. */
export function seenByMover(state: State): Duel {
  const { board, turn } = flattened(state);
  return turn === 1 ? board : asDuel({ ...board, cells: board.cells.toReversed() });
}

export function addressOf({ board, turn, moves, colors }: State): string {
  const parts = [
    `#board=${writeDuel(board)}`,
    turn === 2 && "turn=2",
    moves.length > 0 && `moves=${moves.map((color) => color.toString(36)).join("")}`,
    colors && `look=${colors.map(toHex).join("").replaceAll("#", "")}`,
  ];
  return parts.filter(Boolean).join("&");
}

const fromHex = (hex: string) =>
  hex.match(/../g)!.map((pair) => Number.parseInt(pair, 16)) as unknown as Color;

/** Nothing, for a fragment that is not ours. */
export function readState(fragment: string): Result<State | undefined, Refusal> {
  if (fragment.startsWith(TURN)) {
    const turn = readTurn(fragment);
    return turn.ok ? ok({ ...fresh(turn.value.start), moves: turn.value.moves }) : turn;
  }
  const address = readAddress(duelPuzzle, fragment);
  if (!address.ok) return address;
  const { board } = address.value;
  if (!board) return ok(undefined);
  const given = new URLSearchParams(fragment);
  const turn = given.get("turn") === "2" ? 2 : 1;
  const moves = [...(given.get("moves") ?? "")].map((symbol) => Number.parseInt(symbol, 36));
  const game = replay(start(board, turn), moves);
  const colors = given
    .get("look")
    ?.match(/[\da-f]{6}/g)
    ?.slice(0, board.colors)
    .map(fromHex);
  return game.ok ? ok({ board, turn, moves, colors }) : fail(game.error);
}
