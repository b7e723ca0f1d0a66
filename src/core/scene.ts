import type { AnyBoard } from "./puzzle.ts";
import type { Rules } from "./rules.ts";

/** A position, with all that the rules say about it. It is what a view is told. */
export interface Scene<B extends AnyBoard = AnyBoard> {
  readonly board: B;
  readonly isSolved: boolean;
  readonly settled: readonly number[];
  readonly legal: readonly number[];
  affected(move: number): readonly number[];
}

/** The position after `moves`, which must be legal. */
export function sceneOf<B extends AnyBoard>(
  rules: Rules<B>,
  start: B,
  moves: readonly number[] = [],
): Scene<B> {
  const board = moves.reduce((before, move) => rules.play(before, move), start);
  const isSolved = rules.isSolved(board);
  return {
    board,
    isSolved,
    settled: rules.settled(board),
    legal: isSolved ? [] : rules.legalMoves(board),
    affected: (move) => rules.affected(board, move),
  };
}
