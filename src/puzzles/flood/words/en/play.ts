import play from "#text/play";

const tiles = (number: number) => play.format.count(number, "tile");

/** What Flood It needs before its first move. */
export default {
  flooded: "flooded",
  wall: "wall",
  undo: "Undo color",
  goal: "Pick colors to grow the outlined area until it fills the board.",
  took: (color: string, taken: number) => `${color} took ${tiles(taken)}.`,
  left: (left: number) => `${tiles(left)} left.`,
};
