import type { Words } from "../../../../reading/words.ts";
import type { MoveProblem } from "../../rules.ts";
import type { DuelProblem } from "../../text.ts";

type DuelMessage =
  | Exclude<DuelProblem, { code: "too-many-colors" }>
  | { [Code in MoveProblem["code"]]: MoveProblem & { code: Code } }[MoveProblem["code"]];

export const WORDS: Words<DuelMessage> = {
  "too-many-tiles": ({ tiles, limit }) =>
    `The board has ${tiles} tiles; the limit for a duel is ${limit}.`,
  "squares-only": () => "A duel is played on squares.",
  "no-walls": () => "A duel has no walls. Give every tile a color.",
  "too-few-colors": ({ colors, least }) =>
    `Too few colors: with ${colors} no move is legal. The players hold two, so a duel needs ${least}.`,
  "extra-color": ({ place: [row, column], colors }) =>
    `The tile at row ${row}, column ${column} is not one of the ${colors} colors, which count from 0. For more, add ";colors=N".`,
  "joined-corners": () =>
    "The bottom left and top right corners are one region. Each player needs their own.",
  "move-after-end": ({ move }) => `Move ${move} is illegal: it comes after the end of the game.`,
  "color-in-use": ({ move }) => `Move ${move} is illegal: a player already has that color.`,
  "no-such-color": ({ move }) => `Move ${move} is illegal: the board has no such color.`,
};
