import type { Engine } from "../../core/puzzle.ts";
import { parTasks } from "../../core/tasks.ts";
import { briefCoaching, type QuiltWhy, quiltCoaching } from "./coach/coach.ts";
import { dealing, type QuiltOptions } from "./generate.ts";
import { checkQuilt } from "./object.ts";
import type { QuiltBoard } from "./rules.ts";
import { searchQuilt } from "./solve/search.ts";

const engine: Engine<QuiltBoard, QuiltWhy, QuiltOptions, QuiltBoard> = {
  search: searchQuilt,
  coaching: () => quiltCoaching,
  dealing,
  check: checkQuilt,
  legalMove: () => "a tile's index times 36, plus another of the board's colors",
};

export const quiltEngine = { ...engine, tasks: parTasks(searchQuilt, () => briefCoaching) };
