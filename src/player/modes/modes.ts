// Every mode at once. A game page is handed its own instead, and never imports this.

import { classic } from "../../puzzles/flood/classic/mode.ts";
import { daily } from "./daily.ts";
import { free } from "./free.ts";
import { lesson } from "./lesson.ts";
import { level } from "./level.ts";
import type { Mode, ModeId } from "./mode.ts";

export const MODES: Record<ModeId, Mode> = { classic, daily, free, lesson, level };
