import play from "#text/play";

const { count } = play.format;

/** The end of a duel, its review, and its links. */
export default {
  draw: "A draw",
  youWin: (by: number) => `You win by ${by}`,
  wins: (name: string, by: number) => `${name} wins by ${by}`,
  stalled: "Neither side would take more.",
  atPar: "Right on par.",
  par: (by: number) => `Par is a win by ${by}.`,
  rematch: "Rematch",
  /** Friends each play the computer, so they compare margins. */
  versus: {
    won: (lead: number, name = "your friend") => `You did better than ${name}, by ${lead}.`,
    lost: (lead: number, name = "Your friend") => `${name} did better, by ${lead}.`,
    tied: (_lead: number, name = "your friend") => `You tie with ${name}.`,
  },

  reviewing: "Working out what each move cost…",
  unproven: "This game is too hard to prove, so it has no graph.",
  graph: "Who wins with best play, move by move",
  start: "The start.",
  move: (number: number, name: string, color: string, cost: number) =>
    `Move ${number}: ${name} played ${color}, ${cost ? `which cost ${cost}` : "a best move"}.`,
  value: (name: string, value: string) => `With best play from here: ${name} ${value}.`,
  turned: "The turning point.",
  costliest: "The costliest slip.",
  flawless: "Not one slip: every move of yours was a best one.",
  retry: (move: number) => `Retry from move ${move}`,

  turn: (move: number) => `Fewest Duel: your turn, move ${move}.`,
  lastTurn: "Fewest Duel: see how our game ended.",
  links: {
    older: "That link is from earlier in this game. Here is the game as it stands.",
    different:
      "That link has other moves than your saved game, which stays as it is. If it is unfinished, it is on the home page as a second game.",
  },
  badTurn: (cause: string) => `That link cannot be played. ${cause} Your games are safe.`,
  untrue: (results: number) => `Left out: ${count(results, "result")} that this daily cannot give.`,
};
