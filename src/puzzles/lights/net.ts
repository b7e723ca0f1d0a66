// Where order does not matter, only how far each control is turned in all does.
import { controlCount, controlOf, isTwoWay, type LightsBoard, opposite } from "./rules.ts";

/**
 * The fewest moves that turn each control as far as `moves` do, in the order of the controls. What
 * comes full circle is left out, and a two-way switch goes the shorter way.
 */
export function netMoves(board: LightsBoard, moves: readonly number[]): number[] {
  const { states } = board;
  const turns = new Uint8Array(controlCount(board));
  for (const move of moves) {
    const { control, way } = controlOf(board, move);
    turns[control] = (turns[control]! + states + way) % states;
  }
  const net: number[] = [];
  for (const [control, count] of turns.entries()) {
    const isBack = isTwoWay(board) && 2 * count > states;
    const move = isBack ? opposite(board, control) : control;
    for (let left = isBack ? states - count : count; left > 0; left--) net.push(move);
  }
  return net;
}

/** The moves that take one back. */
export const undoing = (board: LightsBoard, move: number): number[] =>
  isTwoWay(board) ? [opposite(board, move)] : Array(board.states - 1).fill(move);
