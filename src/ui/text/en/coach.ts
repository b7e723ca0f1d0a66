import play from "./play.ts";

const { count, list } = play.format;
const moves = play.moveCount;
const tiles = (taken: number) => count(taken, "tile");

/** Hints, the tutor, reviews and challenges. */
export default {
  thinking: "Thinking…",
  failed: "The solver could not run. Reload the page to try again.",

  onPar: (needed: number) => `Par is still in reach: ${moves(needed)} to go.`,
  offPar: (takeBack: number) => `Par is out of reach. Take back ${moves(takeBack)} to regain it.`,
  offParSomewhere: "Par is out of reach from here.",
  pressAgain: (presses: number) =>
    `Par slipped away ${count(presses, "press", "presses")} ago. Restart, or play on.`,
  unproven: (least: number, most: number) =>
    `Not proven yet: from ${least} to ${most} moves to go.`,
  moreHelp: "Hint again for more.",
  nudgeColors: (names: readonly string[]) => `Look at ${list(names, "disjunction")}.`,
  nudgeRow: (row: number) => `Look along row ${row}.`,
  best: (move: string) => `Best: ${move}.`,
  promising: (move: string) => `Not proven, but try ${move}.`,
  why: {
    wins: () => "It finishes the board.",
    "last-of-color": (_taken: number, color: string) => `It takes the last ${color}.`,
    "far-corner": () => "It reaches the far corner.",
    "most-tiles": (taken: number) => `It takes ${tiles(taken)}, and no color takes more.`,
    nearer: (taken: number) => `It takes only ${tiles(taken)}, but heads for the far side.`,
    takes: (taken: number) => `It takes ${tiles(taken)}.`,
    cancels: () => "It cancels an earlier press.",
    needed: (squares: number) => `It is one of ${squares} squares still to press.`,
    "in-solution": (squares: number) => `It is one of ${squares} squares that would finish.`,
  },

  tutor: {
    chase: (place: string) =>
      `Chase the lights down: press under the first lit square, at ${place}.`,
    top: (bottom: readonly number[], top: readonly number[]) =>
      `The bottom row left ${list(bottom)} lit. That calls for ${list(top)} on the top row.`,
    press: (place: string) => `Press ${place}.`,
    done: "Cleared by chasing.",
    shorten: "See how to shorten it",
  },

  review: {
    perfect: (par: number) => `Every move was a best one. Par is ${par}.`,
    slipped: (slips: number, par: number) => `Par is ${par}. You made ${count(slips, "slip")}.`,
    unproven: "This board is too hard to prove in time, so some moves have no verdict.",
    chart: (par: number, end: number) => `The shortest finish went from ${par} moves to ${end}.`,
    step: (number: number, color: string) => `Move ${number}, ${color}:`,
    verdicts: { best: "best", cost: "cost one", unknown: "not proven" },
    alsoBest: (names: readonly string[]) => `As good: ${list(names)}.`,
    instead: (names: readonly string[]) => `Best was ${list(names, "disjunction")}.`,
    yours: "Your line",
    bestLine: "A best line",
    previous: "Previous move",
    next: "Next move",
    retry: "Try again from here",
    find: (number: number) => `Move ${number}: find a best color.`,
    right: (color: string, needed: number) =>
      `Yes! ${color} keeps the minimum: ${moves(needed)} to go.`,
    wrong: (color: string) => `${color} costs one. Try another.`,
    notProven: (color: string) => `${color} is not proven either way. Try another.`,
    back: "Back to the review",
    nextSlip: "Next slip",
  },

  sets: {
    yours: (squares: number) => `Your ${count(squares, "square")}`,
    shortest: (squares: number) => `A shortest set: ${squares}`,
    shortestKnown: (squares: number) => `Shortest found: ${squares}`,
    quiet: "The quiet pattern",
    perfect: "You pressed a shortest set, each square once. Nothing is shorter.",
    noneShorter: "No shorter set was found, though one is not ruled out.",
    cancelled: (wasted: number) =>
      `${count(wasted, "press", "presses")} cancelled out: a square pressed twice is not pressed at all.`,
    longer: (extra: number) => `Your set has ${count(extra, "square")} more than it needs.`,
    shorten: (held: number, size: number, saved: number) =>
      `These ${size} presses together change nothing, and you made ${held} of them. ` +
      `Press the others instead, and you save ${saved}.`,
    legend: "A ring is a square that counts; a cross is one that cancelled.",
  },

  versus: {
    compare: "Compare",
    you: "You",
    sender: "The sender",
    verdict: (lead: number): string =>
      lead === 0
        ? "A tie"
        : `${lead > 0 ? "You win" : "The sender wins"} by ${moves(Math.abs(lead))}`,
  },
};
