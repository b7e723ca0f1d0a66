import { HEXAGONS, type Puzzle, type Recipe } from "../../core/puzzle.ts";
import type { Random } from "../../core/random.ts";
import { dailyLights, dealLights, LEVELS, pressesAt } from "./deal.ts";
import { fromObject, type LightsObject, toObject } from "./object.ts";
import { PRESETS, type PresetId } from "./presets.ts";
import { kindOf, type LightsBoard, lights } from "./rules.ts";
import { searchLights } from "./solve/search.ts";
import { fromText, toText } from "./text.ts";
import { darkBoard } from "./variant.ts";

/** A preset that this version does not know, from a newer one's save, gives way to a plain board. */
function deal({ kind = "", side, level }: Recipe, random: Random): LightsBoard {
  const preset = fromText(Object.hasOwn(PRESETS, kind) ? PRESETS[kind as PresetId] : "");
  const tiles = kind === HEXAGONS ? kind : undefined;
  const solved = preset.ok ? preset.value : darkBoard({ width: side, height: side, tiles });
  return dealLights(solved, pressesAt(solved, level), random);
}

/** What a search knows at its first pause: for most boards that can be played, everything. */
const firstAnswer = (board: LightsBoard) => searchLights(board).next().value;

export const lightsPuzzle: Puzzle<LightsBoard, LightsObject> = {
  id: "lights",
  rules: lights,
  toText,
  fromText,
  toObject,
  fromObject,
  daily: dailyLights,
  dailyHasUndo: false,
  deals: { first: { side: 5, level: 1 }, sides: [3, 9], levels: [0, LEVELS.length - 1], deal },
  isSolvable(board) {
    const { status } = firstAnswer(board);
    return status === "unknown" ? undefined : status !== "unsolvable";
  },
  quickPar(board) {
    const answer = firstAnswer(board);
    return answer.status === "optimal" ? answer.moves.length : undefined;
  },
  hasTutor: (board) => kindOf(board) === "plain",
};
