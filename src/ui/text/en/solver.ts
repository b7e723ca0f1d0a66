import { type ColorName, inWords } from "../../../pictures/colors/names.ts";
import { PICTURE_PROBLEMS } from "../../../pictures/problems.ts";
import { capital } from "../format.ts";
import play from "./play.ts";

const { count, percent } = play.format;

/** The solver pages. */
export default {
  open: "Screenshot or file",
  named: "From another game? Find it by name",
  camera: "Take a photo",
  paste: "Paste a board, ID or link",
  pasteHere: "Paste a board",
  readAs: (width: number, height: number) => `Read as ${count(height, "row")} of ${width}.`,
  boardNumber: "Board",
  boardOf: (number: number, boards: number, title: string | undefined) =>
    `Board ${number} of ${boards}${title ? ` (${title})` : ""}.`,

  pictureProblems: {
    ...PICTURE_PROBLEMS,
    reading: "Reading the picture…",
    interrupted: "The picture was still being read. Give it again.",
    "reader-failed": "The picture reader could not run. Check your connection, and try again.",
  },
  yourPicture: "The board in your picture",
  zoom: "Zoom in",
  check: "Check the reading",
  doubts: (cells: number) =>
    cells ? `${count(cells, "marked cell")} may be misread.` : "Tap any cell that is wrong.",
  doubt: "may be misread",
  doubtedCell: "That cell in your picture",
  whichIs: (place: string) => `Which is ${place}?`,
  looksRight: "Looks right",
  markCorners: "Mark corners",
  cornersTip: "Drag the rings to the board’s corners, and give its size.",
  corners: ["Top left", "Top right", "Bottom right", "Bottom left"],
  corner: (name: string) => `${name} corner. Arrow keys move it`,
  crossed: "The edges cross or bend in. Put each ring on its own corner.",
  cornerAt: (across: number, down: number) => `${percent(across)} across, ${percent(down)} down`,
  readMarked: "Read the board",
  addedColor: (number: number) => `Added color ${number}`,
  colorName: (name: ColorName) => capital(inWords(name)),

  brush: "What a tap does",
  nextColor: "Next color",
  dragTip: "Touch and hold, then drag, to paint many tiles.",
  undo: "Undo",
  redo: "Redo",
  undone: "Undone.",
  redone: "Redone.",
  stepping: "This is a step of the answer. Pick a tool to edit the board.",
  setup: "Set up",
  columns: "Columns",
  rows: "Rows",
  ringLength: "Length",
  tiles: "Tiles",
  tilings: { squares: "Squares", triangles: "Triangles", hexagons: "Hexagons", ring: "A ring" },
  sideways: "Sideways, with rows as columns",
  clear: "Clear",
  fewer: (label: string) => `Decrease ${label.toLowerCase()}`,
  more: (label: string) => `Increase ${label.toLowerCase()}`,
  outOfRange: (label: string, least: number, most: number, isOdd: boolean) =>
    `${label}: give ${isOdd ? "an odd" : "a whole"} number from ${least} to the limit of ${most}.`,

  answer: "Answer",
  noAnswer: "No answer yet",
  checkFirst: "Check the reading to see the answer",
  solving: "Solving…",
  failed: "The solver could not run. Check your connection.",
  alreadySolved: "Already solved",
  optimal: (moves: number) => `${play.moveCount(moves)}, proven the fewest`,
  bounded: (least: number, most: number) => `From ${least} to ${most} moves`,
  searching: "Still searching. This is the shortest found so far.",
  stopped: "The search reached its limit. This is the shortest that it found.",
  takeShorter: "Start over with the shorter solution",
  unknown: "No solution found in time",
  tooLarge: "Too large to search",
  outOfMemory:
    "It has more positions than the search can hold in memory. It may still have a solution.",
  mayHaveOne: "The board may still have one.",
  unsolvable: "No solution",
  allMoves: "All the moves",
  step: "Step",
  previous: "Previous step",
  next: "Next step",
  moveOf: (number: number, total: number) => `Move ${number} of ${total}:`,
  finished: "Solved.",

  playIt: "Play it",
  copyText: "Copy as text",
  copyId: "Copy Tatham ID",
  copied: "Copied.",
  noId: "Tatham’s format cannot hold this board.",
};
