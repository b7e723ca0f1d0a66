import { HEXAGONS, type ObjectForm, type Puzzle, type Recipe } from "../../core/puzzle.ts";
import type { Random } from "../../core/random.ts";
import { dailyLights, dealLights, LEVELS, pressesAt } from "./deal.ts";
import { fromObject, type LightsObject, toObject } from "./object.ts";
import { PRESETS, type PresetId } from "./presets.ts";
import { hasPencil, kindOf, type LightsBoard, lights } from "./rules.ts";
import { isSolvable, quickPar } from "./solve/linear/listing.ts";
import { fromText, toText } from "./text.ts";
import { darkBoard } from "./variant.ts";

export type { LightsObject as LightsBoard };

/** The kind of recipe that deals boards which can be reasoned out. */
export const REASONED = "reasoned";

/** A preset that this version does not know, from a newer one's save, gives way to a plain board. */
async function deal({ kind = "", side, level }: Recipe, random: Random): Promise<LightsBoard> {
  if (kind === REASONED) return (await import("./deal-reasoned.ts")).dealReasoned(level, random);
  const preset = fromText(Object.hasOwn(PRESETS, kind) ? PRESETS[kind as PresetId] : "");
  const tiles = kind === HEXAGONS ? kind : undefined;
  const solved = preset.ok ? preset.value : darkBoard({ width: side, height: side, tiles });
  const parOf = quickPar(solved) === 0 ? quickPar : (await import("./solve/search.ts")).searchedPar;
  return dealLights(solved, pressesAt(solved, level), random, parOf);
}

export const lightsPuzzle = {
  id: "lights",
  rules: lights,
  toText,
  fromText,
  toObject,
  fromObject,
  daily: dailyLights,
  dailyHasUndo: false,
  deals: { first: { side: 5, level: 1 }, sides: [3, 9], levels: [0, LEVELS.length - 1], deal },
  loadLevels: async () => (await import("./levels.ts")).CAMPAIGN,
  isSolvable,
  quickPar,
  hasPencil,
  hasTutor: (board) => kindOf(board) === "plain",
} satisfies Puzzle<LightsBoard> & ObjectForm<LightsBoard, LightsObject>;
