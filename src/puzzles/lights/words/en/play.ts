import play from "#text/play";

const { count } = play.format;

/** What Lights Out needs before its first move. */
export default {
  lamps: ["off", "lit"],
  missing: "missing",
  undo: "Undo",
  goal: "Turn every light off. A press flips a square and its neighbors.",
  pressed: (place: string) => `Pressed ${place}.`,
  left: (lights: number) => `${count(lights, "light")} left.`,
  /** For a board whose tiles are not squares. */
  ofTiles: (words: string) => words.replaceAll("square", "tile"),

  tip: {
    square: "Hold or point at a square to see what it reaches.",
    switch: "Hold or point at a switch to see its lamps.",
  },

  state: (state: number) => `state ${state}`,
  aim: (state: string) => `goal ${state}`,
  ringed: "ringed",
  locked: "locked",
  lamp: (number: number) => `lamp ${number}`,
  reaches: (places: readonly string[]) => `Reaches ${places.join("; ")}`,
  switch: (number: number) => `switch ${number}`,
  back: (name: string) => `${name} back`,
  times: (times: number) => count(times, "time"),
  toChange: (lamps: number) => `${count(lamps, "lamp")} to change.`,
};
