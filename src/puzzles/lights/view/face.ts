import { placeName } from "../../../ui/boards/tiles.ts";
import type { Face } from "../../../ui/face.ts";
import { lightsPuzzle } from "../puzzle.ts";
import type { LightsBoard } from "../rules.ts";
import { suffixesOf } from "../text.ts";
import t from "../words/en/play.ts";
import "./lights.css";
import { createLightsView } from "./view.ts";

export const lightsFace: Face<LightsBoard> = {
  puzzle: lightsPuzzle,
  undo: t.undo,
  createView: createLightsView,
  goal: () => t.goal,
  describeBoard: ({ width, height }) => `${width}×${height}`,
  moveName: placeName,
  describeMove: ({ board }, cell) => t.pressed(placeName(board, cell)),
  describeScene: ({ board, settled }) => t.left(board.cells.length - settled.length),
  forBoard: (start) =>
    suffixesOf(start).length > 0
      ? import("./family/face.ts").then(({ familyFace }) => familyFace(lightsFace))
      : undefined,
  loadCoach: async () => (await import("./coach.ts")).lightsCoach,
  loadLessons: async () => (await import("../lessons.ts")).LIGHTS_LESSONS,
  chooseRecipe: async (...asked) => (await import("./recipes.ts")).chooseRecipe(...asked),
};
