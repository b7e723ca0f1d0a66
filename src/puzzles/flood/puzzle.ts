import type { ObjectForm, Puzzle } from "../../core/puzzle.ts";
import { dailyFlood, dealForPlay } from "./deal.ts";
import { colorsOf, type FloodBoard, flood } from "./rules.ts";
import { fromText, toText } from "./text.ts";

export type { FloodBoard };

export const floodPuzzle = {
  id: "flood",
  rules: flood,
  toText,
  fromText,
  toObject: (board) => board,
  fromObject: (object) => object,
  daily: dailyFlood,
  dailyHasUndo: true,
  // A recipe's level is its number of colors.
  deals: {
    first: { side: 10, level: 5 },
    sides: [5, 20],
    levels: [3, 10],
    deal: dealForPlay,
  },
  loadLevels: async () => (await import("./levels.ts")).CAMPAIGN,
  isSolvable: () => true,
  // There are ten number keys.
  fitsControls: (board) => colorsOf(board).length <= 10,
} satisfies Puzzle<FloodBoard> & ObjectForm<FloodBoard, FloodBoard>;
