import play from "#text/play";

export default {
  caption: "Only the shortest routes score",
  score: "Score",
  mistakes: "Mistakes",
  outOf: (part: number, whole: number) => `${part} of ${whole}`,
  overLimit: "over the limit",
  goal: (limit: number) =>
    `Pick colors to grow the outlined area. Fill the board in ${limit} moves, then check it.`,
  inviteCheck: "One color! Now check the board.",
  inviteUndo: (limit: number) => `One color, but over ${limit} moves. Undo and find a shorter way.`,
  outOfMoves: "Out of moves. Undo and try another way.",
  verdicts: {
    incomplete: () => "The board is incomplete. No mistake: keep going.",
    unsolved: (limit: number) =>
      `Not one color in ${limit} moves. That is one mistake; undo and try another way.`,
    "too-long": (limit: number) =>
      `Solved, but in more than ${limit} moves. That is one mistake; undo and shorten it.`,
  },
  deadlocked: "Deadlocked",
  deadlockedDetail: "Two checks failed. The board is frozen until you restart.",
  points: (points: number) => `${play.format.number(points)} points`,
  won: (moves: number) => `Won in ${moves}, the fewest possible.`,
};
