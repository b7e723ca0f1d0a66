import {
  checkAmount,
  checkFields,
  checkLayout,
  checkSize,
  checkType,
  checkWhole,
} from "../core/check.ts";
import type { Deal as DealOf } from "../core/deal.ts";
import { seeded } from "../core/random.ts";
import type { Layout } from "../core/tiling.ts";
import type { BoardObject, BoardOf, GameId, ObjectOf } from "../puzzles/board.ts";
import { type DealOptions, engineOf } from "../puzzles/engines.ts";
import { toObject } from "../puzzles/puzzles.ts";
import { checkGame } from "./check.ts";
import { solverFor } from "./solve.ts";

/** A board and its proven minimum. */
export type Deal<B extends BoardObject = BoardObject> = DealOf<B>;

interface GenerateOptions extends DealOptions, Pick<Layout, "tiles" | "sideways"> {
  /** By default 14 in Flood It, 5 in Lights Out and 9 in Quilt. */
  readonly width?: number | undefined;
  /** By default the width, or 1 for a ring. */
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

const SHARED_OPTIONS = ["width", "height", "tiles", "sideways", "par", "seed", "timeLimit"];

/**
 * Deals an unsolved board and proves its par.
 * @throws RangeError if the par asked for is not reached, or no par is proven in time.
 */
export async function generate<G extends GameId>(
  game: G,
  options: GenerateOptions = {},
): Promise<Deal<ObjectOf<G>>> {
  checkGame(game);
  const { dealing } = engineOf({ game });
  checkFields(`The options object of generate("${game}")`, options, [
    ...SHARED_OPTIONS,
    ...dealing.options,
  ]);
  const { seed = `${Math.random()}`, timeLimit, ...order } = options;
  const { width = dealing.side, height = order.tiles === "ring" ? 1 : width, par } = order;
  checkSize({ width, height }, "");
  checkLayout({ ...order, width, height });
  if (par !== undefined) checkWhole("par", par, 1, MAX_PAR);
  checkAmount("timeLimit", timeLimit);
  if (!Number.isFinite(seed)) checkType("seed", seed, "string");
  const solve = solverFor({ timeLimit });
  const dealer = { random: seeded(`${seed}`), solve, isLate: solve.isLate };
  const deal = await dealing.find({ ...order, width, height }, dealer);
  if (deal) return { ...deal, board: toObject(deal.board as BoardOf<G>) };
  const wanted = par === undefined ? "a proven par" : `par ${par}`;
  throw new RangeError(
    `Found no ${width}x${height} board with ${wanted}. Try another size or par.`,
  );
}
