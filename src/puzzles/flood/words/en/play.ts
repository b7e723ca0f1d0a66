import play from "#text/play";

const tiles = (number: number) => play.format.count(number, "tile");

/** What Flood It needs before its first move. */
export default {
  colors: ["Blue", "Coral", "Gold", "Teal", "Violet", "Lime", "Pink", "Navy", "Rust", "Silver"],
  colorCount: (colors: number) => play.format.count(colors, "color"),
  flooded: "flooded",
  wall: "wall",
  palette: "Colors",
  currentColor: "current color",
  wouldTake: (taken: number) => `takes ${tiles(taken)}`,
  undo: "Undo color",
  goal: "Pick colors to grow the outlined area until it fills the board.",
  took: (color: string, taken: number) => `${color} took ${tiles(taken)}.`,
  left: (left: number) => `${tiles(left)} left.`,
};
