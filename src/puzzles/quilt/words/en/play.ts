import play from "#text/play";

const { count, list } = play.format;
const regions = (number: number) => count(number, "region");

/** What Quilt needs before its first move. */
export default {
  undo: "Undo",
  goal: (color?: string) =>
    `Pick a color, then touch a region. Make the board ${color ?? "one color"}.`,
  endIn: "End in",
  goalColor: "the goal",
  move: (color: string, place: string) => `${color} at ${place}`,
  joined: (move: string, joined: number) => `${move} joined ${regions(joined)}.`,
  left: (left: number) => `${regions(left)} left.`,
  picked: (color: string) => `${color} picked.`,
  already: (color: string) => `That is ${color} already. Pick another color.`,
  region: (color: string, tiles: number, place: string) =>
    `${color}, ${count(tiles, "tile")}, at ${place}`,
  touches: (counts: readonly (readonly [color: string, regions: number])[]) =>
    `touches ${list(counts.map(([color, number]) => `${number} ${color}`)) || "nothing"}`,
};
