import type { Line, Pencil } from "../../../../core/coach.ts";
import { flips, isWrong, type LightsBoard, lampsOf, movesOf } from "../../rules.ts";

/** A lamp, as it will be once the marked presses are made. */
export interface Lamp {
  readonly cell: number;
  readonly isWrong: boolean;
  /** The unmarked moves that change it. */
  readonly moves: Line;
}

/** What is still open on a board with pencil marks. */
export interface Sheet {
  readonly lamps: readonly Lamp[];
  readonly open: Line;
  /** The presses that par leaves, beyond the marked ones. */
  readonly left: number;
}

export function sheetOf(board: LightsBoard, par: number): Sheet {
  const open = movesOf(board);
  const ways = board.cells.map((): number[] => []);
  for (const move of open) for (const cell of flips(board, move)) ways[cell]!.push(move);
  const lampAt = (cell: number) => ({ cell, isWrong: isWrong(board, cell), moves: ways[cell]! });
  return { lamps: lampsOf(board).map(lampAt), open, left: par };
}

export function marked({ lamps, open, left }: Sheet, { press, skip }: Pencil): Sheet {
  const isOpen = (move: number) => !press.includes(move) && !skip.includes(move);
  function update(lamp: Lamp): Lamp {
    if (lamp.moves.every(isOpen)) return lamp;
    const isFlipped = lamp.moves.filter((move) => press.includes(move)).length % 2 === 1;
    return { ...lamp, isWrong: lamp.isWrong !== isFlipped, moves: lamp.moves.filter(isOpen) };
  }
  return { lamps: lamps.map(update), open: open.filter(isOpen), left: left - press.length };
}

export const isDone = ({ lamps }: Sheet): boolean => !lamps.some(({ isWrong }) => isWrong);
