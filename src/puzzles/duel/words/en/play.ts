import play from "#text/play";

const { count } = play.format;
const YOU = "You";
const heldBy = (name: string) => (name === YOU ? "your color" : `${name}’s color`);

/** What Duel needs before its first move. */
export default {
  you: YOU,
  friend: "Friend",
  computer: "Computer",
  player: (label: number | string) => `Player ${label}`,
  heldBy,
  held: (color: string, name: string) => `${color} is ${heldBy(name)}. Pick another.`,
  toMove: ", to move",
  free: (tiles: number) => count(tiles, "free tile"),
  dealing: "Dealing a board, and proving it…",
  goal: "Pick colors to grow your corner. Most tiles wins.",
  fair: "Proven fair: best play is a draw.",
  claim(value: number): string {
    if (value === 0) return "Best play draws this.";
    return value > 0 ? `You can win this by ${value}.` : `Best play loses this by ${-value}.`;
  },
  unproven: "This board is too hard to prove.",
  took: (name: string, color: string, tiles: number) =>
    `${name} took ${tiles ? count(tiles, "tile") : "nothing"} with ${color}.`,
  idle: (moves: number) => `The game ends after ${count(moves, "more empty move")}.`,
  yourTurn: "Your turn.",
  turnOf: (name: string) => `${name}’s turn.`,
  thinking: "The computer’s turn…",
  sendIt: "Send your friend the link, then open their reply.",
  sendFirst: "Your friend moves first. Send them the link.",
  send: "Share the link",
  undo: "Undo",
  strength: "The computer’s strength",
  strengths: { easy: "Easy", medium: "Medium", perfect: "Perfect" },
  strong: "Strong",
};
