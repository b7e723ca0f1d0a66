import colors from "#text/colors";
import { describeLayout } from "../../../ui/boards/tiles.ts";
import { nameOf } from "../../../ui/colors/colors.ts";
import { showHistory } from "../../../ui/colors/history.ts";
import type { Face } from "../../../ui/face.ts";
import { quiltPuzzle } from "../puzzle.ts";
import { countJoined, mapRegions } from "../regions.ts";
import { colorOfMove, type QuiltBoard } from "../rules.ts";
import t from "../words/en/play.ts";
import { moveName } from "./names.ts";
import { createQuiltView } from "./view.ts";

export const quiltFace: Face<QuiltBoard> = {
  puzzle: quiltPuzzle,
  undo: t.undo,
  createView: createQuiltView,
  showTrail: (list, moves, slots) => showHistory(list, moves.map(colorOfMove), slots),
  goal: ({ goal }) => t.goal(goal === undefined ? undefined : nameOf(goal)),
  describeBoard: (start) => `${describeLayout(start)} · ${colors.colorCount(start.colors.length)}`,
  moveName,
  describeMove: ({ board }, move) => t.joined(moveName(board, move), countJoined(board, move)),
  whyNot: (_board, move) => t.already(nameOf(colorOfMove(move))),
  describeScene: ({ board }) => t.left(mapRegions(board).all.length),
  loadCoach: async () => (await import("./coach.ts")).quiltCoach,
  loadLessons: async () => (await import("../lessons.ts")).QUILT_LESSONS,
  chooseRecipe: async (...asked) => (await import("./recipes.ts")).chooseRecipe(...asked),
};
