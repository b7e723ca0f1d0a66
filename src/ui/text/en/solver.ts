import play from "./play.ts";

const { count, list } = play.format;

/** The solver pages. */
export default {
  board: "Your board",
  columns: "Columns",
  rows: "Rows",
  sizeLimit: (side: number) => `Rows and columns go from 1 to the limit of ${side}.`,
  brush: "Paint with",
  brushes: { start: "Start tile", light: "Light", missing: "Missing" },
  clear: "Clear",
  swap: "Swap lit and off",
  wrap: "Edges wrap around",
  allOn: "The goal is all on",
  paste: "Paste a board, ID or link",
  openFile: "Open file",
  readAs: (width: number, height: number) => `Read as ${count(height, "row")} of ${width}.`,

  answer: "Answer",
  solving: "Solving…",
  failed: "The solver could not run. Reload the page to try again.",
  alreadySolved: "Already solved",
  optimal: (moves: number) => `${play.moveCount(moves)}, proven the fewest`,
  bounded: (least: number, most: number) => `From ${least} to ${most} moves`,
  searching: "Still searching. This is the shortest found so far.",
  stopped: "The search reached its limit. This is the shortest that it found.",
  unsolvable: "No solution",
  why: "Every press flips an even number of the ringed squares, yet an odd number of them have to change.",
  repair: (places: readonly string[], isSmallest: boolean) =>
    `${isSmallest ? "A smallest fix" : "One fix"}: switch ${list(places)}.`,
  repairMany: (squares: number) => `${squares} marked squares`,
  applyRepair: "Make this change",
  step: "Step",
  previous: "Previous step",
  next: "Next step",
  nextMove: (number: number, total: number, move: string) => `Move ${number} of ${total}: ${move}`,
  finished: "Solved.",

  playIt: "Play it",
  copyText: "Copy as text",
  copyId: "Copy Tatham ID",
  copied: "Copied.",
  noId: "Tatham’s format cannot hold this board.",
};
