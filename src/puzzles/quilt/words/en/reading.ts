import type { Words } from "../../../../reading/words.ts";

export type QuiltMessage =
  | { code: "too-many-regions"; found: number; limit: number }
  | { code: "unknown-goal"; symbol: string };

export const WORDS: Words<QuiltMessage> = {
  "too-many-regions": ({ found, limit }) =>
    `The board has ${found} regions; the limit is ${limit}.`,
  "unknown-goal": ({ symbol }) => `The goal, "${symbol}", is not a color of this board.`,
};
