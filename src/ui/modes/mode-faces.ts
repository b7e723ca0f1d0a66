// Every mode's face at once. A game page is handed its own instead, and never imports this.
import type { ModeId } from "../../player/modes/mode.ts";
import { classicFace } from "../../puzzles/flood/classic/face.ts";
import type { ModeFace } from "../mode-face.ts";
import { dailyFace } from "./daily.ts";
import { freeFace } from "./free.ts";
import { lessonFace } from "./lesson.ts";
import { levelFace } from "./level.ts";

export const MODE_FACES: Record<ModeId, ModeFace> = {
  classic: classicFace,
  daily: dailyFace,
  free: freeFace,
  lesson: lessonFace,
  level: levelFace,
};
