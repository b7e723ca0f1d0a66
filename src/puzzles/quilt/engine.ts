import { checkWhole } from "../../core/check.ts";
import { type Dealing, drawForPar } from "../../core/deal.ts";
import type { Engine } from "../../core/puzzle.ts";
import { parTasks } from "../../core/tasks.ts";
import { briefCoaching, type QuiltWhy, quiltCoaching } from "./coach/coach.ts";
import { dealQuilt } from "./deal.ts";
import { MAX_COLORS, MAX_REGIONS } from "./limits.ts";
import { checkQuilt } from "./object.ts";
import type { QuiltBoard } from "./rules.ts";
import { searchQuilt } from "./solve/search.ts";

type QuiltOptions = {
  /** 4 by default in Quilt. Each of them is on the board. */
  readonly colors?: number | undefined;
};

const dealing: Dealing<QuiltBoard, QuiltOptions> = {
  side: 6,
  options: ["colors"],
  async find(order, dealer) {
    const area = order.width * order.height;
    checkWhole("The number of tiles", area, 2, MAX_REGIONS);
    const { colors = Math.min(4, area), par } = order;
    checkWhole("colors", colors, 2, Math.min(MAX_COLORS, area));
    const draw = () => dealQuilt(order, colors, dealer.random);
    return drawForPar(dealer, { draw, draws: 1000, par, remedy: "fewer colors" });
  },
};

const engine: Engine<QuiltBoard, QuiltWhy, QuiltOptions, QuiltBoard> = {
  search: searchQuilt,
  coaching: () => quiltCoaching,
  dealing,
  check: checkQuilt,
  legalMove: () => "a tile's index times 36, plus another of the board's colors",
};

export const quiltEngine = { ...engine, tasks: parTasks(searchQuilt, () => briefCoaching) };
