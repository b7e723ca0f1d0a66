import play from "#text/play";
import { signed } from "../../signed.ts";

const result = (value: number) =>
  value === 0 ? "draws" : `${value > 0 ? "wins" : "loses"} by ${Math.abs(value)}`;

/** Duel's solver page. */
export default {
  corners: { 1: "Bottom left", 2: "Top right" },
  whoseTurn: "Whose turn is it?",
  tally: (first: number, second: number) => `Tiles: ${first} to ${second}`,
  verdict: (who: string, value: number) => `${who} ${result(value)}`,
  pick: (best: readonly string[]) =>
    `Proven, with best play. Pick ${play.format.list(best, "disjunction")}.`,
  over: "The game is over.",
  range: (who: string, least: number, most: number) =>
    `${who} ends from ${signed(least)} to ${signed(most)}`,
  searching: "Still searching. This much is proven.",
  stopped: "The search reached its limit. This much is proven.",
  outcomes: "What each color leads to. Pick one to play it",
  outcome: (least: number, most: number) =>
    least === most ? result(least) : `${signed(least)} to ${signed(most)}`,
  best: "best",
  notLegal: (color: string) => `${color} cannot be played now. To change a tile, press Edit tiles.`,
  undo: "Undo move",
  edit: "Edit tiles",
};
