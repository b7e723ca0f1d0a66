import play from "#text/play";

const { count, list } = play.format;
const presses = (number: number) => count(number, "press", "presses");
const often = (times: number) => ["once", "twice"][times - 1] ?? `${times} times`;

/** Hints and reviews for Lights Out with other rules. */
export default {
  nudge: {
    switches: (numbers: readonly number[]) =>
      numbers.length > 1 ? `Look at switches ${list(numbers)}.` : "There is only one switch.",
    ringed: "Look at the ringed squares.",
  },
  onlyWay: (place: string) => `Nothing else can change the lamp at ${place}.`,
  counted: (times: number, total: number) =>
    `A finish in ${presses(total)} uses it ${often(times)}, in any order.`,
  inOrder: (times: number, total: number) =>
    `Order matters: a finish in ${presses(total)} starts here` +
    `${times > 1 ? ", and comes back once it is lit again" : ""}.`,

  noCircle: "You never took a press full circle.",
  noRepeat: "You never pressed a switch twice.",

  review: {
    yours: "Your press",
    finish: "A shortest finish",
    bestPresses: "Best presses",
    step: (number: number, move: string) => `Move ${number}: ${move}.`,
    best: "A best press.",
    cost: (cost: number) => `It cost ${cost} more.`,
    unknown: "Not proven.",
    instead: (move: string) => `One better press was ${move}.`,
    perfect: "Every press was a best one. Nothing is shorter.",
    slipped: (slips: number, extra: number) =>
      `${presses(slips)} led off the shortest way, which cost ${extra} in all.`,
    unproven: "Time ran out before every press was judged.",
  },
};
