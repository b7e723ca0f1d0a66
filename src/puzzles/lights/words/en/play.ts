import play from "#text/play";

/** What plain Lights Out needs before its first move. */
export default {
  lamps: ["off", "lit"],
  missing: "missing",
  undo: "Undo",
  goal: "Turn every light off. A press flips a square and its neighbors.",
  pressed: (place: string) => `Pressed ${place}.`,
  left: (lights: number) => `${play.format.count(lights, "light")} left.`,
};
