const margin = (by: number) => (by === 0 ? "Draw" : by > 0 ? `Won by ${by}` : `Lost by ${-by}`);

/** Duel in lists, standings and the record. */
export default {
  titles: {
    easy: "Easy computer",
    medium: "Medium computer",
    perfect: "Strongest computer",
    device: "Two players",
    link: "By link",
  },
  yourTurn: "your turn",
  theirTurn: "your friend’s turn",
  margin,
  againstPar: (by: number, par: number) => `${margin(by).toLowerCase()}, par +${par}`,
  proof: "A link proves that the game can be played, not who played it.",
  record: { chart: "Margin short of par", best: "the best" },
};
