import play from "#text/play";

const { count, list } = play.format;

/** Lights Out's hints, tutor, review and choice of boards. */
export default {
  nudge: (row: number) => `Look along row ${row}.`,
  why: {
    wins: () => "It finishes the board.",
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

  praise: {
    chased: "Cleared by chasing. Review shows if it can be shorter.",
    withoutRepeats: (moves: number) => `Without the repeats, your way takes just ${moves}.`,
    noRepeat: "You never pressed a square twice.",
  },

  recipes: { levels: ["Easy", "Medium", "Hard"], level: "Difficulty", family: "Other rules" },
};
