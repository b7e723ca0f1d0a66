import play from "#text/play";

const { count } = play.format;

/** Its share of the solver page. */
export default {
  wall: "Wall",
  start: "Start tile",
  startsAt: (place: string) => `The flood starts at ${place}.`,
  elsewhere: "Does the flood start top left? The largest area is elsewhere.",
  tapStart: "Tap the tile where it starts.",
  walls: (cells: number) => `${count(cells, "wall")}, shown striped.`,
  notWalls: "Not walls",
  moveStart: "Move it",
};
