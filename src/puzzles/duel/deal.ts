// A date keeps its daily board: what is drawn here, and which draw is chosen, must never change.
import type { Day } from "../../core/days.ts";
import { range } from "../../core/grid.ts";
import { type Random, seeded } from "../../core/random.ts";
import { neighborsOf } from "../../core/tiling.ts";
import type { Work } from "../../core/work.ts";
import { type DuelBoard, start } from "./rules.ts";
import { Prover } from "./solve/prover.ts";
import { findValue } from "./solve/search.ts";
import { USUAL_COLORS } from "./text.ts";

const USUAL_SIZE = { width: 8, height: 7 };

/** A board and its proven value for the first player. */
export interface DuelDeal {
  readonly board: DuelBoard;
  readonly value: number;
}

/** The usual board, with no two neighbors alike. */
export function drawBoard(random: Random): DuelBoard {
  const cells: number[] = [];
  for (const neighbors of neighborsOf(USUAL_SIZE)) {
    const allowed = range(USUAL_COLORS).filter((color) =>
      neighbors.every((cell) => cells[cell] !== color),
    );
    cells.push(allowed[random(allowed.length)]!);
  }
  return { ...USUAL_SIZE, cells, colors: USUAL_COLORS };
}

/** The first board drawn that is a draw when both play their best. */
export function* dealFair(random: Random): Work<DuelDeal> {
  for (;;) {
    const board = drawBoard(random);
    const prover = new Prover(board);
    // Most boards are a win for the first player, so this test comes first.
    if ((yield* prover.test(start(board), 1)) >= 1) continue;
    if ((yield* prover.test(start(board), 0)) >= 0) return { board, value: 0 };
  }
}

/** The first board drawn that the first player can win against any play. */
export function* dealWinnable(random: Random): Work<DuelDeal> {
  for (;;) {
    const board = drawBoard(random);
    const prover = new Prover(board);
    const bound = yield* prover.test(start(board), 1);
    if (bound >= 1) return { board, value: yield* findValue(prover, start(board), bound + 1) };
  }
}

export const dealDaily = (day: Day): Work<DuelDeal> => dealWinnable(seeded(`duel ${day}`));
