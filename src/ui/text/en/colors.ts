import play from "./play.ts";

/** The colors of any colored board, and their buttons. */
export default {
  colors: ["Blue", "Coral", "Gold", "Teal", "Violet", "Lime", "Pink", "Navy", "Rust", "Silver"],
  colorCount: (colors: number) => play.format.count(colors, "color"),
  palette: "Colors",
  currentColor: "current color",
  wouldTake: (taken: number) => `takes ${play.format.count(taken, "tile")}`,
};
