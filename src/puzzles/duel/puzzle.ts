// Duel as shared code knows it: enough to read, draw and keep a game. It has no fewest moves.
import { range } from "../../core/grid.ts";
import type { Puzzle } from "../../core/puzzle.ts";
import { ok } from "../../core/result.ts";
import { type DuelBoard, FREE, isOver, legalColors, type Position, play, start } from "./rules.ts";
import { readDuel, writeDuel } from "./text.ts";

/** A board as it was dealt, with the position that play has reached on it, if not the first. */
export interface Duel extends DuelBoard {
  readonly game: "duel";
  readonly position?: Position;
}

export const asDuel = (board: DuelBoard): Duel => ({ game: "duel", ...board });

export const positionOf = (duel: Duel): Position => duel.position ?? start(duel);

/** The moves must be legal. */
export const positionAfter = (duel: Duel, moves: readonly number[]): Position =>
  moves.reduce(play, positionOf(duel));

function takenBy(duel: Duel, color: number): number[] {
  const before = positionOf(duel);
  const { owners } = play(before, color);
  return range(owners.length).filter((cell) => owners[cell] !== before.owners[cell]);
}

export const duelPuzzle = {
  id: "duel",
  rules: {
    legalMoves: (duel) => legalColors(positionOf(duel)),
    play: (duel, color) => ({ ...duel, position: play(positionOf(duel), color) }),
    isSolved: (duel) => isOver(positionOf(duel)),
    affected: takenBy,
    settled: (duel) =>
      positionOf(duel).owners.flatMap((owner, cell) => (owner === FREE ? [] : cell)),
  },
  toText: writeDuel,
  fromText(text) {
    const read = readDuel(text);
    return read.ok ? ok(asDuel(read.value)) : read;
  },
  isSolvable: () => true,
  // There are ten number keys.
  fitsControls: ({ colors }) => colors <= 10,
} satisfies Puzzle<Duel>;
