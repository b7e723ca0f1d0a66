import { formatsFor } from "../format.ts";

const format = formatsFor("en");
const { count } = format;

/** What any game page needs before its first move. */
export default {
  language: "en",
  format,
  moveCount: (moves: number) => count(moves, "move"),

  board: (width: number, height: number) =>
    `Board, ${count(height, "row")} by ${count(width, "column")}`,
  place: (row: number, column: number) => `row ${row}, column ${column}`,
  placeInRing: (number: number) => `tile ${number}`,
  pointing: {
    upright: ["pointing up", "pointing down"],
    sideways: ["pointing left", "pointing right"],
  },
  /** What follows a board's size, for someone who cannot see which tiles touch. */
  tilings: {
    squares: "",
    triangles: ", of triangles",
    hexagons: ", of hexagons. Even rows sit half a tile to the right",
    sidewaysHexagons: ", of hexagons. Even columns sit half a tile lower",
    ring: ", bent into a ring",
  },
  layouts: {
    squares: (width: number, height: number) => `${width}×${height}`,
    triangles: (width: number, height: number) => `${width}×${height} triangles`,
    hexagons: (width: number, height: number) => `${width}×${height} hexagons`,
    ring: (width: number, _height: number) => `Ring of ${width}`,
  },
  marks: { hinted: "hint", nudged: "look here", chosen: "a press", cancelled: "cancelled" },
  history: "Moves so far",

  moves: "Moves",
  par: "Par",
  best: "Best",
  friend: "A friend",
  none: "none",
  restart: "Restart",
  newBoard: "New board",
  check: "Check board",
  hint: "Hint",
  tutor: "Tutor",
  pencil: "Pencil",
  close: "Close",

  movesMade: (moves: number) => `${count(moves, "move")} made.`,
  done: { undo: "Undone.", restart: "Started over.", restore: "Your game is back." },
  dealt: "Your last game is put aside.",
  bringBack: "Bring it back",

  classic: "Classic",
  practice: "practice",
  nextIn: (countdown: string, localTime: string) => `Next in ${countdown}, at ${localTime}`,
  playToday: "Play today’s board",
  todaysDaily: "Today’s daily",
  todays: (game: string) => `Today’s ${game}`,
  nextLevel: "Next level",
  nextBoard: "Next board",
  changeBoard: "Change size or difficulty",

  trouble: {
    "not-saving": "This browser is not saving your games. You can still play.",
    "kept-aside": "A save could not be read, so it is not in use. It has been kept aside.",
    newer: "A save is from a newer Fewest, and is left as it is. Reload the page to use it.",
    "not-loaded": "Part of the page did not load. Check your connection, or reload the page.",
  },

  cover: {
    title: "Budget forecast",
    back: "Back to the game",
  },
};
