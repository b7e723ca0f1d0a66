import type { ObjectForm, Puzzle } from "../../core/puzzle.ts";
import { dailyQuilt } from "./daily/daily.ts";
import { type QuiltBoard, quilt } from "./rules.ts";
import { fromText, toText } from "./text.ts";

export type { QuiltBoard };

export const quiltPuzzle = {
  id: "quilt",
  rules: quilt,
  toText,
  fromText,
  toObject: (board) => board,
  fromObject: (object) => object,
  daily: dailyQuilt,
  dailyHasUndo: true,
  // A recipe's level is its number of colors.
  deals: {
    first: { side: 9, level: 4 },
    sides: [7, 11],
    levels: [3, 5],
    deal: async (recipe, random) => (await import("./deal.ts")).dealForPlay(recipe, random),
  },
  loadLevels: async () => (await import("./levels.ts")).CAMPAIGN,
  isSolvable: () => true,
} satisfies Puzzle<QuiltBoard> & ObjectForm<QuiltBoard, QuiltBoard>;
