import play from "./play.ts";

const moves = play.moveCount;
const goal = (isPar: boolean) => (isPar ? "par" : "the best line");

/** Hints, in any puzzle. */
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
  takeBack: (count: number) => `Take back ${moves(count)} to regain par.`,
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
  deadEnd: (count: number) => `There is no way to finish from here. Take back ${moves(count)}.`,
  restart: "Restart, or play on.",
  moreHelp: "Hint again for more.",
  best: (move: string) => `Best: ${move}.`,
  promising: (move: string) => `Not proven, but try ${move}.`,
};
