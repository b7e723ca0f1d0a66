import coach from "#text/coach";
import play from "#text/play";

const { count, list } = play.format;
const moves = play.moveCount;
const tiles = (taken: number) => count(taken, "tile");
const RINGED = ["the ringed tile", "both ringed tiles", "all 3 ringed tiles"];

/** Flood It's hints, review and choice of boards. */
export default {
  nudge: (names: readonly string[]) => `Look at ${list(names, "disjunction")}.`,
  why: {
    wins: () => "It finishes the board.",
    "last-of-color": (_taken: number, color: string) => `It takes the last ${color}.`,
    "far-corner": () => "It reaches the far corner.",
    "most-tiles": (taken: number) => `It takes ${tiles(taken)}, and no color takes more.`,
    nearer: (taken: number) => `It takes only ${tiles(taken)}, but heads for the far side.`,
    takes: (taken: number) => `It takes ${tiles(taken)}.`,
  },

  reason: {
    colors: (colors: number, left: number, isPar: boolean) =>
      `${count(colors, "color")} ${colors === 1 ? "is" : "are"} left, and ${coach.leaves(left, isPar)}.`,
    tiles: (ringed: number, left: number, isPar: boolean) =>
      `${coach.movesLeft(left, isPar)} cannot take ${RINGED[ringed - 1]}.`,
  },

  review: {
    chart: (par: number, end: number) => `The shortest finish went from ${par} moves to ${end}.`,
    alsoBest: (names: readonly string[]) => `As good: ${list(names)}.`,
    yours: "Your line",
    bestLine: "A best line",
    lines: {
      lead: (yours: number, best: number) => `Yours takes ${moves(yours)} from here, not ${best}.`,
      yours: "Yours",
      best: "Best",
    },
  },

  praise: {
    beatGreedy: (lead: number) =>
      `You beat greedy play, which always takes the most tiles, by ${moves(lead)}.`,
    metGreedy: "You matched greedy play, which always takes the most tiles.",
    gain: (taken: number) => `Your biggest move took ${tiles(taken)}.`,
  },

  recipes: {
    presets: ["Pond", "Lake", "Sea", "Ocean", "Hexagons"],
    level: "Colors",
    classic: "5×5 · 8 moves, no hints",
  },
};
