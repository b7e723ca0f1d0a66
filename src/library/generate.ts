import { checkAmount, checkFields, checkType, checkWhole } from "../core/check.ts";
import type { Dealer, Deal as DealOf } from "../core/deal.ts";
import { MAX_SIDE } from "../core/grid.ts";
import { seeded } from "../core/random.ts";
import type { Board, BoardOf, GameId } from "../games/board.ts";
import { type DealOptions, engineOf } from "../games/engines.ts";
import { checkGame } from "./check.ts";
import { countdown, pace } from "./host.ts";
import { solve } from "./solve.ts";

/** A board and its proven minimum. */
export type Deal<B extends Board = Board> = DealOf<B>;

interface GenerateOptions extends DealOptions {
  /** By default 14 in Flood It and 5 in Lights Out. */
  readonly width?: number | undefined;
  /** By default the width. */
  readonly height?: number | undefined;
  /** The minimum that the board must have. */
  readonly par?: number | undefined;
  /** The same seed and options give the same board. By default it is random. */
  readonly seed?: string | undefined;
  /** Seconds allowed for finding and proving a board; 60 by default. */
  readonly timeLimit?: number | undefined;
}

/** Far above that of any board. */
const MAX_PAR = 100_000;

const SHARED_OPTIONS = ["width", "height", "par", "seed", "timeLimit"];

function dealerFor({ seed = `${Math.random()}`, timeLimit }: GenerateOptions): Dealer<Board> {
  checkAmount("timeLimit", timeLimit);
  if (!Number.isFinite(seed)) checkType("seed", seed, "string");
  const secondsLeft = countdown(timeLimit);
  return {
    random: seeded(`${seed}`),
    async solve(board, budget) {
      await pace();
      return solve(board, { ...budget, timeLimit: secondsLeft() });
    },
    isLate: () => secondsLeft() === 0,
  };
}

/**
 * Deals an unsolved board and proves its par.
 * @throws RangeError if the par asked for is not reached, or no par is proven in time.
 */
export async function generate<G extends GameId>(
  game: G,
  options: GenerateOptions = {},
): Promise<Deal<BoardOf<G>>> {
  checkGame(game);
  const { dealing } = engineOf({ game });
  checkFields(`The options object of generate("${game}")`, options, [
    ...SHARED_OPTIONS,
    ...dealing.options,
  ]);
  const { width = dealing.side, height = width, par } = options;
  checkWhole("width", width, 1, MAX_SIDE);
  checkWhole("height", height, 1, MAX_SIDE);
  if (par !== undefined) checkWhole("par", par, 1, MAX_PAR);
  const deal = await dealing.find({ ...options, width, height }, dealerFor(options));
  if (deal) return deal as Deal<BoardOf<G>>;
  const wanted = par === undefined ? "a proven par" : `par ${par}`;
  throw new RangeError(
    `Found no ${width}x${height} board with ${wanted}. Try another size or par.`,
  );
}
