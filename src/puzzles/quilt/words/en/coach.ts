import coach from "#text/coach";
import play from "#text/play";

const { count, list } = play.format;
const regions = (number: number) => count(number, "region");

/** Quilt's hints, review and choice of boards. */
export default {
  nudge: (places: readonly string[]) => `Look at ${list(places, "disjunction")}.`,
  why: {
    wins: "It finishes the board.",
    clears: (color: string) => `It removes the last ${color}.`,
    "joins-most": (joined: number) => `It joins ${regions(joined)}, and no move joins more.`,
    joins: (joined: number) => `It joins ${regions(joined)}.`,
    recolors: "It joins nothing, but that color is needed there.",
  },

  reason: {
    colors: (colors: number, left: number, isPar: boolean) =>
      `${colors - 1} of the ${colors} colors must go, and ${coach.leaves(left, isPar)}.`,
    colorsBesideGoal: (colors: number, left: number, isPar: boolean) =>
      `${count(colors, "color")} must go, and ${coach.leaves(left, isPar)}.`,
    tiles: (_ringed: number, left: number, isPar: boolean) =>
      `The rings are over ${2 * left} borders apart, a move saves 2, and ${coach.leaves(left, isPar)}.`,
  },

  review: {
    yours: "Your move",
    afterYours: "After your move",
    bestMove: "A best move",
  },

  praise: (joined: number) => `Your biggest move joined ${regions(joined)}.`,

  recipes: {
    presets: ["Coaster", "Cushion", "Blanket", "Hexagons", "Triangles"],
    level: "Colors",
  },
};
