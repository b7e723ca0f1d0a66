import play from "./play.ts";

const { count, list } = play.format;
const moves = play.moveCount;
const goal = (isPar: boolean) => (isPar ? "par" : "the best line");

/** Hints and reviews, in any puzzle. */
export default {
  thinking: "Thinking…",
  failed: "The solver could not run. Check your connection, then try again.",

  onPar: (needed: number) => `Par is still in reach: ${moves(needed)} to go.`,
  toGo: (least: number, most: number) =>
    least < most
      ? `Not proven yet: from ${least} to ${most} moves to go.`
      : `${moves(most)} to go. Par is not proven yet.`,
  offPar: (total: number) => `Par is gone; the best now is ${moves(total)} in all.`,
  offParUnproven: (total: number) => `Par is gone; you can still finish in ${moves(total)}.`,
  takeBack: (made: number) => `Take back ${moves(made)} to regain par.`,
  parGone: "Par is gone.",
  bestNow: (total: number) => `The best now is ${moves(total)}.`,
  leaves: (left: number, isPar: boolean) =>
    `${goal(isPar)} leaves ${left ? moves(left) : "no moves"}`,
  movesLeft: (left: number, isPar: boolean) => `The ${moves(left)} that ${goal(isPar)} leaves`,
  tileAt: (color: string, place: string) => `${color} at ${place}`,
  ringed: (tiles: readonly string[]) => `Ringed: ${tiles.join("; ")}.`,
  compare: "Compare the best lines",
  ownLine: "Yours",
  parLine: "Par",
  deadEnd: (made: number) => `There is no way to finish from here. Take back ${moves(made)}.`,
  restart: "Restart, or play on.",
  moreHelp: "Hint again for more.",
  best: (move: string) => `Best: ${move}.`,
  promising: (move: string) => `Not proven, but try ${move}.`,

  review: {
    perfect: (par: number) => `Every move was a best one. Par is ${par}.`,
    slipped: (slips: number, par: number) => `Par is ${par}. You made ${count(slips, "slip")}.`,
    unproven: "This board is too hard to prove in time, so some moves have no verdict.",
    step: (number: number, move: string, verdict: string) => `Move ${number}, ${move}: ${verdict}`,
    best: "best",
    cost: (cost: number) => `cost ${cost}`,
    unknown: "not proven",
    instead: (names: readonly string[]) => `Better was ${list(names, "disjunction")}.`,
    retry: "Try again from here",
    find: (number: number) => `Move ${number}: find a best move.`,
    right: (move: string, needed: number) =>
      `Yes! A best move: ${move}. ${needed ? `${moves(needed)} to go.` : "That solves it."}`,
    wrong: (move: string) => `Not a best move: ${move}. Try another.`,
    notProven: (move: string) => `Not proven either way: ${move}. Try another.`,
    back: "Back to the review",
    nextSlip: "Next slip",
  },
};
