import type { Random } from "./random.ts";
import type { Budget, Solution, Solved } from "./search.ts";
import type { Layout } from "./tiling.ts";

/** A board and its proven minimum. */
export type Deal<B> = { readonly board: B; readonly par: number };

/** How a puzzle makes boards to order. `Options` are those that it alone has. */
export interface Dealing<B, Options> {
  /** The width, when none is asked for. */
  readonly side: number;
  readonly options: readonly string[];
  /** An unsolved board, or nothing if it gives up. It throws a RangeError at a bad option. */
  readonly find: (order: Order & Options, dealer: Dealer<B>) => Promise<Deal<B> | undefined>;
}

interface Order extends Layout {
  readonly par?: number | undefined;
}

/** Chance, and a solver whose searches share one time limit. */
export interface Dealer<B> {
  readonly random: Random;
  readonly solve: (board: B, budget: Omit<Budget, "timeLimit">) => Promise<Solution>;
  readonly isLate: () => boolean;
}

interface DrawOptions<B> {
  draw(): B;
  readonly draws: number;
  /** With none, any unsolved board will do. */
  readonly par: number | undefined;
  /** What to try, besides a smaller board, if time runs out. */
  readonly remedy: string;
}

/** Draws solvable boards until one is proven to have the par. */
export async function drawForPar<B>(
  { solve, isLate }: Dealer<B>,
  { draw, draws, par, remedy }: DrawOptions<B>,
): Promise<Deal<B> | undefined> {
  const misses = ({ moves, lowerBound }: Solved) =>
    moves.length < (par ?? 1) || lowerBound > (par ?? Infinity);
  for (let drawn = 0; drawn < draws; drawn++) {
    const board = draw();
    const signal = { aborted: false };
    const onProgress = (best: Solved) => {
      signal.aborted = misses(best);
    };
    const best = await solve(board, { signal, onProgress });
    const isMiss = "moves" in best && misses(best);
    if (!isMiss && best.status === "optimal") return { board, par: best.moves.length };
    // Dealing again after an open question would make the board depend on the machine's speed.
    if (!isMiss || isLate()) {
      throw new RangeError(`No par was proven in time. Try a smaller board or ${remedy}.`);
    }
  }
  return undefined;
}
