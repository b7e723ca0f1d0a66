import { checkWhole } from "../../core/check.ts";
import { type Dealing, drawForPar } from "../../core/deal.ts";
import type { Engine } from "../../core/puzzle.ts";
import { parTasks } from "../../core/tasks.ts";
import { type FloodWhy, floodCoaching } from "./coach/coach.ts";
import { dealFlood } from "./deal.ts";
import { checkFlood } from "./object.ts";
import { type FloodBoard, floodBoard, MAX_COLORS } from "./rules.ts";
import { searchFlood } from "./solve/search.ts";

type FloodOptions = {
  /** Flood It only; 6 by default. Each of them is on the board. */
  readonly colors?: number | undefined;
};

const DEFAULT_COLORS = 6;
/** Tiles dealt in all before giving up on a par: 1,338 boards of 14×14. */
const MOST_TILES = 2 ** 18;

const dealing: Dealing<FloodBoard, FloodOptions> = {
  side: 14,
  options: ["colors"],
  async find(order, dealer) {
    const area = order.width * order.height;
    if (area < 2) throw new RangeError("A Flood It board of one tile is already solved.");
    const { colors = Math.min(DEFAULT_COLORS, area), par } = order;
    checkWhole("colors", colors, 2, Math.min(MAX_COLORS, area));
    // Some layouts fall apart, whatever their colors.
    checkFlood(floodBoard({ ...order, cells: Array(area).fill(0) }));
    // Every color but the first must be played, and every move can take a tile.
    if (par !== undefined && (par < colors - 1 || par >= area)) return undefined;
    const draw = () => dealFlood(order, colors, dealer.random);
    return drawForPar(dealer, { draw, draws: MOST_TILES / area, par, remedy: "fewer colors" });
  },
};

const engine: Engine<FloodBoard, FloodWhy, FloodOptions, FloodBoard> = {
  search: searchFlood,
  coaching: () => floodCoaching,
  dealing,
  check: checkFlood,
  legalMove: () => "a color other than the flood's own",
};

export const floodEngine = { ...engine, tasks: parTasks(engine.search, engine.coaching) };
