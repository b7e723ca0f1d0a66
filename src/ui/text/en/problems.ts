import { describe } from "../../../puzzles/messages.ts";

/** Why a board or a link was refused. */
export default {
  describe,
  link: {
    damaged: "This link is damaged or cut short. Ask for it again; your games are safe.",
    oversized:
      "This link is over the limit of 1 MB, 50 results or 2,000 moves. Your games are safe.",
    newer: "This link is from a newer Fewest. Reload the page, then try it again.",
    future: "That day’s board is not open yet.",
    badBoard: (cause: string) => `That board cannot be read. ${cause}`,
    unsolvable: "That board has no solution.",
    "too-big": "This board is past 30×30 or 10 colors, so only the solver page can show it.",
    seeWhy: "See why",
  },
};
