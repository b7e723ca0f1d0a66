import play from "#text/play";

const { count, list } = play.format;
const presses = (number: number) => count(number, "press", "presses");
const often = (times: number) => ["once", "twice"][times - 1] ?? `${times} times`;

/** Lights Out's hints, tutor, review and choice of boards. */
export default {
  nudge: {
    row: (row: number) => `Look along row ${row}.`,
    column: (column: number) => `Look down column ${column}.`,
    switches: (numbers: readonly number[]) =>
      `Look at ${numbers.length > 1 ? "switches" : "switch"} ${list(numbers)}.`,
    ringed: "Look at the ringed squares.",
  },
  onlyWay: (place: string) => `Nothing else can change the lamp at ${place}.`,
  counted: (times: number, total: number) =>
    `A finish in ${presses(total)} uses it ${often(times)}, in any order.`,
  inOrder: (total: number, isRelit: boolean) =>
    `Order matters: a finish in ${presses(total)} starts here` +
    `${isRelit ? ", and comes back once it is lit again" : ""}.`,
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

  review: {
    yours: "Your press",
    finish: "A shortest finish",
    bestPresses: "Best presses",
  },

  praise: {
    noCircle: "You never took a press full circle.",
    noSwitchTwice: "You never pressed a switch twice.",
    chased: "Cleared by chasing. Review shows if it can be shorter.",
    withoutRepeats: (moves: number) => `Without the repeats, your way takes just ${moves}.`,
    noRepeat: "You never pressed a square twice.",
  },

  recipes: {
    levels: ["Easy", "Medium", "Hard"],
    level: "Difficulty",
    variants: "Other rules",
    reasoned: { name: "No guessing", detail: "Locked squares, and a reason for every press" },
  },
};
