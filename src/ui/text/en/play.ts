import { formatsFor } from "../format.ts";

const format = formatsFor("en");
const { count, number } = format;

/** What a game page needs before its first move. */
export default {
  language: "en",
  format,
  games: { flood: "Flood It", lights: "Lights Out" },
  colors: ["Blue", "Coral", "Gold", "Teal", "Violet", "Lime", "Pink", "Navy", "Rust", "Silver"],
  moveCount: (moves: number) => count(moves, "move"),

  board: (width: number, height: number) =>
    `Board, ${count(height, "row")} by ${count(width, "column")}`,
  place: (row: number, column: number) => `row ${row}, column ${column}`,
  lamps: ["off", "lit", "missing"],
  flooded: "flooded",
  marks: { hinted: "hint", nudged: "look here", chosen: "pressed", cancelled: "cancelled" },
  palette: "Colors",
  currentColor: "current color",
  wouldTake: (tiles: number) => `takes ${count(tiles, "tile")}`,
  history: "Moves so far",

  moves: "Moves",
  par: "Par",
  score: "Score",
  best: "Best",
  rival: "Sender",
  mistakes: "Mistakes",
  none: "none",
  outOf: (part: number, whole: number) => `${part} of ${whole}`,
  overLimit: "over the limit",
  restart: "Restart",
  newBoard: "New board",
  undo: { flood: "Undo color", lights: "Undo" },
  check: "Check board",
  hint: "Hint",
  tutor: "Tutor",
  close: "Close",

  goal: {
    flood: "Pick colors to grow the outlined area until it fills the board.",
    allOff: "Turn every light off.",
    allOn: "Turn every light on.",
    cross: "A press flips a square and its neighbors.",
    shapes: "Each square flips a shape of its own.",
    wrap: "A press flips a cross, and wraps around the edges.",
    classic: (limit: number) =>
      `Pick colors to grow the outlined area. Fill the board in ${limit} moves, then check it.`,
    challenge: (moves: number) =>
      `A challenge: the sender took ${count(moves, "move")}. Your turn.`,
  },
  took: (color: string, tiles: number) => `${color} took ${count(tiles, "tile")}.`,
  pressed: (place: string) => `Pressed ${place}.`,
  left: {
    flood: (tiles: number) => `${count(tiles, "tile")} left.`,
    lights: (lights: number) => `${count(lights, "light")} left.`,
  },
  movesMade: (moves: number) => `${count(moves, "move")} made.`,
  undone: "Undone.",
  restarted: "Started over.",
  dealt: "Here is a new board.",
  bringBack: "Bring it back",
  broughtBack: "Your game is back.",
  inviteCheck: "One color! Now check the board.",
  inviteUndo: (limit: number) => `One color, but over ${limit} moves. Undo and find a shorter way.`,
  outOfMoves: "Out of moves. Undo and try another way.",
  verdicts: {
    incomplete: () => "The board is incomplete. No mistake: keep going.",
    unsolved: (limit: number) =>
      `Not one color in ${limit} moves. That is one mistake; undo and try another way.`,
    "too-long": (limit: number) =>
      `Solved, but in more than ${limit} moves. That is one mistake; undo and shorten it.`,
  },

  deadlocked: "Deadlocked",
  deadlockedDetail: "Two checks failed. The board is frozen until you restart.",
  points: (points: number) => `${number(points)} points`,
  classicWon: (moves: number) => `Won in ${moves}, the fewest possible.`,
  atPar: "Right on par",
  overPar: (over: number) => `${number(over)} over par`,
  solved: "Solved",
  nothingToDo: "This board needed no moves.",
  against: (moves: number, par: number) => `${count(moves, "move")}, par ${number(par)}`,
  againstRange: (moves: number, least: number, most: number) =>
    `${count(moves, "move")}; the fewest is from ${least} to ${most}`,
  proving: "The stars wait for the proof.",
  hintsUsed: (hints: number) => count(hints, "hint"),
  restartsUsed: (restarts: number) => count(restarts, "restart"),
  replay: "replay",
  stars: (stars: number) => `${stars} of 3 stars`,
  review: "Review",
  tryAgain: "Try again",
  next: { classic: "Today’s daily", daily: "Play more", free: "Next board" },
  share: "Share",
  copied: "Copied. Paste it to a friend.",
  copyByHand: "Copy this to share it",

  classicCaption: "Only the shortest routes score",
  nextIn: (countdown: string, localTime: string) => `Next in ${countdown}, at ${localTime}`,
  classic: "Classic",
  practice: "practice",
  playToday: "Play today’s board",
  colorCount: (colors: number) => count(colors, "color"),
  changeBoard: "Change size or difficulty",

  trouble: {
    "not-saving": "This browser is not saving your games. You can still play.",
    "kept-aside": "A save could not be read, so it is not in use. It has been kept aside.",
    "not-loaded": "Part of the page did not load. Check your connection and reload the page.",
  },

  cover: {
    title: "Budget forecast",
    back: "Back to the game",
  },
};
