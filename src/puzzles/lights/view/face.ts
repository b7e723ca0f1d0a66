import type { Scene } from "../../../core/scene.ts";
import { describeLayout } from "../../../ui/boards/tiles.ts";
import type { Face } from "../../../ui/face.ts";
import { lightsPuzzle } from "../puzzle.ts";
import { isLamp, type LightsBoard, press, switchesOf } from "../rules.ts";
import t from "../words/en/play.ts";
import { createLampsView, hasLegend } from "./lamps.ts";
import { moveName, stateName, wordsFor } from "./names.ts";

/** Up to this many lamps, the ones that a switch changed are read out. */
const SPOKEN_LAMPS = 9;

function describeMove({ board, affected }: Scene<LightsBoard>, move: number): string {
  const changed = affected(move);
  const { cells } = press(board, [move]);
  const news = changed.map((cell) => `${t.lamp(cell + 1)}, ${stateName(board, cells[cell]!)}.`);
  const isTold = switchesOf(board) && changed.length <= SPOKEN_LAMPS;
  return [t.pressed(moveName(board, move)), ...(isTold ? news : [])].join(" ");
}

/** Where any one state will do, the lamps outside the commonest are the ones left. */
function lampsLeft({ board, settled }: Scene<LightsBoard>): number {
  if (board.goal !== "same") return board.cells.length - settled.length;
  const counts: number[] = Array(board.states).fill(0);
  for (const [cell, state] of board.cells.entries()) if (isLamp(board, cell)) counts[state]!++;
  return counts.reduce((all, count) => all + count) - Math.max(...counts);
}

let ruledView: typeof import("./view.ts") | undefined;

export const lightsFace: Face<LightsBoard> = {
  puzzle: lightsPuzzle,
  undo: t.undo,
  async prepare(start) {
    if (hasLegend(start)) ruledView = await import("./view.ts");
  },
  createView: (start, options) => (ruledView?.createLightsView ?? createLampsView)(start, options),
  goal(start) {
    if (!hasLegend(start)) return t.goal;
    return switchesOf(start) ? t.tip.switch : wordsFor(start, t.tip.square);
  },
  describeBoard: (start) =>
    (hasLegend(start) && ruledView?.presetName(start)) || describeLayout(start),
  moveName,
  describeMove,
  whyNot: (board, move) => ruledView?.whyNot(board, move),
  describeScene: (scene) => (hasLegend(scene.board) ? t.toChange : t.left)(lampsLeft(scene)),
  loadCoach: async () => (await import("./coach.ts")).lightsCoach,
  loadLessons: async () => (await import("./lessons.ts")).LIGHTS_LESSONS,
  chooseRecipe: async (...asked) => (await import("./recipes.ts")).chooseRecipe(...asked),
};
