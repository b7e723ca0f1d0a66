import type { Engine } from "../../core/puzzle.ts";
import { parTasks } from "../../core/tasks.ts";
import { type FloodWhy, floodCoaching } from "./coach/coach.ts";
import { type FloodOptions, floodDealing } from "./dealing.ts";
import { checkFlood } from "./object.ts";
import type { FloodBoard } from "./rules.ts";
import { searchFlood } from "./solve/search.ts";

const engine: Engine<FloodBoard, FloodWhy, FloodOptions, FloodBoard> = {
  search: searchFlood,
  coaching: () => floodCoaching,
  dealing: floodDealing,
  check: checkFlood,
  legalMove: () => "a color other than the flood's own",
};

export const floodEngine = { ...engine, tasks: parTasks(engine.search, engine.coaching) };
