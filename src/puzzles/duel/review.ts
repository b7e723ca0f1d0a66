import type { Work } from "../../core/work.ts";
import { marginOf, type Player, type Position } from "./rules.ts";
import { Prover } from "./solve/prover.ts";
import { findValue } from "./solve/search.ts";

interface ReviewedMove {
  readonly player: Player;
  readonly color: number;
  /** How much of the value its player gave up. A best move costs 0. */
  readonly cost: number;
}

export interface DuelReview {
  /** For player 1: the value at the start, and after each move. */
  readonly values: readonly number[];
  readonly moves: readonly ReviewedMove[];
  /**
   * The index of the move that turned the game: the last to change who wins with best play. There
   * is none if that never changed.
   */
  readonly turningMove: number | undefined;
}

/** Reviews a game, over or not, from its positions as `replay` gives them. */
export function* reviewDuel(positions: readonly Position[]): Work<DuelReview> {
  const last = positions.at(-1)!;
  const prover = new Prover(last.board);
  const values: number[] = [];
  // From the end backward, so that each search has the next one's proofs, and its value as a guess.
  for (const position of positions.toReversed()) {
    const forMover = (value: number) => (position.turn === 1 ? value : 0 - value);
    const guess = forMover(values[0] ?? marginOf(last, 1));
    values.unshift(forMover(yield* findValue(prover, position, guess)));
  }
  const moves = positions.slice(0, -1).map(({ turn: player }, index) => {
    const [before, after] = [values[index]!, values[index + 1]!];
    const cost = player === 1 ? before - after : after - before;
    return { player, color: positions[index + 1]!.colorOf[player], cost };
  });
  const turning = moves.findLastIndex(
    (_, index) => Math.sign(values[index]!) !== Math.sign(values[index + 1]!),
  );
  return { values, moves, turningMove: turning < 0 ? undefined : turning };
}
