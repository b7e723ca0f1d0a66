import { type Dealing, drawForPar } from "../../core/deal.ts";
import type { Engine } from "../../core/puzzle.ts";
import { parTasks, solveWithin, type Task } from "../../core/tasks.ts";
import { checkLights } from "./check.ts";
import { type LightsWhy, lightsCoaching } from "./coach/coach.ts";
import { withInsight } from "./coach/insight.ts";
import { compareSets } from "./coach/sets.ts";
import { tutor } from "./coach/tutor.ts";
import { capacityOf, pressesAt, scramble } from "./deal.ts";
import { fromObject, type LightsObject } from "./object.ts";
import { goalAt, kindOf, type LightsBoard } from "./rules.ts";
import { repair } from "./solve/repair.ts";
import { searchLights } from "./solve/search.ts";
import type { Variant } from "./variant.ts";

const OPTIONS = ["states", "press", "goal", "litOnly", "wrap"] as const;

/** Lights Out only: the rules of the board to deal. */
export type LightsOptions = Pick<Variant, (typeof OPTIONS)[number]>;

/** Lamps dealt in all before giving up on a par: 5,243 boards of 5×5, or 14 of 100×100. */
const PATIENCE = 2 ** 17;
const MEDIUM = 1;

const find: Dealing<LightsBoard, LightsOptions>["find"] = async ({ par, ...rules }, dealer) => {
  const cells = Array(rules.width * rules.height).fill(0);
  const object: LightsObject = { game: "lights", cells, ...rules };
  checkLights(object);
  const dark = fromObject(object);
  const solved = { ...dark, cells: cells.map((_, cell) => goalAt(dark, cell)) };
  const count = par ?? pressesAt(solved, MEDIUM);
  if (count > capacityOf(solved)) return undefined;
  return drawForPar(dealer, {
    draw: () => scramble(solved, count, dealer.random),
    draws: PATIENCE / cells.length,
    par: kindOf(solved) === "plain" ? count : par,
    remedy: "a lower par",
  });
};

const engine: Engine<LightsBoard, LightsWhy, LightsOptions, LightsObject> = {
  search: searchLights,
  coaching: lightsCoaching,
  dealing: { side: 5, options: OPTIONS, find },
  check: checkLights,
  legalMove({ controls, tiles }) {
    if (controls.kind === "switches")
      return controls.stops ? "a switch that takes no lamp past a stop" : "a switch";
    const { litOnly, locked } = controls;
    return `a ${litOnly ? "lit " : ""}${tiles ? "tile" : "square"}${locked.length > 0 ? " that is not locked" : ""}`;
  },
};

const usual = parTasks(engine.search, engine.coaching);

const tasks = {
  ...usual,
  async hint(start, moves, context) {
    const hint = await usual.hint(start, moves, context);
    return "undo" in hint ? hint : withInsight(start, moves, hint, context.pencil);
  },
  compareSets: (start, moves, context) =>
    compareSets(start, moves, solveWithin(searchLights, context)),
  tutor,
  repair: (board) => repair(board),
} satisfies Record<string, Task<LightsBoard>>;

export const lightsEngine = { ...engine, tasks };
