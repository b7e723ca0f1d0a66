import colors from "#text/colors";
import { describeLayout } from "../../../ui/boards/tiles.ts";
import { nameOf } from "../../../ui/colors/colors.ts";
import { showHistory } from "../../../ui/colors/history.ts";
import type { Face } from "../../../ui/face.ts";
import { classicFace } from "../classic/face.ts";
import { floodPuzzle } from "../puzzle.ts";
import { colorsOf, type FloodBoard, WALL } from "../rules.ts";
import t from "../words/en/play.ts";
import { createFloodView } from "./view.ts";

export const floodFace: Face<FloodBoard> = {
  puzzle: floodPuzzle,
  undo: t.undo,
  createView: createFloodView,
  showTrail: showHistory,
  goal: () => t.goal,
  describeBoard: (start) =>
    `${describeLayout(start)} · ${colors.colorCount(colorsOf(start).length)}`,
  moveName: (_board, color) => nameOf(color),
  describeMove: (before, color) => t.took(nameOf(color), before.affected(color).length),
  describeScene: ({ board, settled }) =>
    t.left(board.cells.filter((color) => color !== WALL).length - settled.length),
  modes: [classicFace],
  loadCoach: async () => (await import("./coach.ts")).floodCoach,
  loadLessons: async () => (await import("../lessons.ts")).FLOOD_LESSONS,
  chooseRecipe: async (...asked) => (await import("./recipes.ts")).chooseRecipe(...asked),
};
