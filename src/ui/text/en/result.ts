import play from "./play.ts";

const { count, list, number } = play.format;
const moves = play.moveCount;

/** The result card and friends' standings. */
export default {
  atPar: "Right on par",
  overPar: (over: number) => `${number(over)} over par`,
  unbeatable: "Nobody can do it in fewer.",
  solved: "Solved",
  nothingToDo: "This board needed no moves.",
  against: (made: number, par: number) => `${moves(made)}, par ${number(par)}`,
  againstRange: (made: number, least: number, most: number) =>
    `${moves(made)}; the fewest is from ${least} to ${most}`,
  proving: "The stars wait for the proof.",
  hintsUsed: (hints: number) => count(hints, "hint"),
  restartsUsed: (restarts: number) => count(restarts, "restart"),
  replay: "replay",
  stars: (stars: number) => `${stars} of 3 stars`,
  dayResult: (score: string) => `The day’s result: ${score}`,
  lookBack: "Look back at it",
  streak: (days: number) => (days > 1 ? `${number(days)} days in a row` : "Day 1 of a streak"),
  review: "Review",
  tryAgain: "Try again",
  share: "Share",
  copied: "Copied. Paste it to a friend.",
  copyByHand: "Copy this to share it",
  milestones: {
    chapter: (name: string) => `Chapter finished: ${name}`,
    perfect: (name: string) => `A perfect chapter: ${name}`,
  },

  versus: {
    won: (lead: number, name = "your friend") => `You beat ${name} by ${moves(lead)}.`,
    lost: (lead: number, name = "Your friend") => `${name} wins by ${moves(lead)}.`,
    tied: (_lead: number, name = "your friend") => `You tie with ${name}.`,
  },
  standings: "Standings",
  shareStandings: "Share standings",
  sends: (names: readonly string[]) => `Sends the names and results of ${list(names)}.`,
  yourself: "you",
  notCounted: "not counted",
  toBeat: "Friends on this board",
  yourName: "Your name",
  nameLimit: (characters: number) => `A name is optional, up to ${characters} characters.`,
  proof: "A link proves that the moves win, not who played them.",
  watch: (name: string) => `Replay beside yours: ${name}`,
  remove: (name: string) => `Remove ${name}`,
  showRemoved: (friends: number) => `Bring back ${count(friends, "removed friend")}`,
  lost: (lost: number, sent: number) =>
    `This link was cut short or damaged: ${sent > 1 ? `${lost} of its ${sent} results` : "its result"} did not arrive. Ask for it again.`,
  losing: (results: number) =>
    `Left out: ${count(results, "result")} whose moves do not win this board.`,

  replayTitle: "Side by side",
  you: "You",
  start: "The start",
  move: "Move",
  previous: "Previous move",
  next: "Next move",
};
