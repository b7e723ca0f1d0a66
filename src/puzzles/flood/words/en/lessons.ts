/** Each lesson's claim is proved beside its board. */
export default {
  region: {
    title: "Grow your area",
    task: "The outlined area is yours. Pick a color that touches it, and it takes those tiles in. Fill the board.",
    moral: "That is the whole game. Par is the fewest moves that can do it.",
  },
  corners: {
    title: "Corners don’t join",
    task: "The middle tile is Blue like yours, but meets it only at a corner. Tiles join along edges. Fill the board.",
    moral: "You had to go around, then come back to Blue.",
  },
  greedy: {
    title: "Greed can cost you",
    task: "Coral takes two tiles and Gold only one. Look a move ahead, and fill the board in three.",
    moral: "Gold first lets a single Coral take every Coral tile.",
  },
  "far-side": {
    title: "Head for the far side",
    task: "The farthest tiles decide how long a game lasts. Go toward them; the near ones fall on the way.",
    moral: "A long border touches more tiles, so each later move does more.",
  },
  "finish-color": {
    title: "Finish a color",
    task: "If one move takes the last tiles of a color, make it: it is never a waste. Find four such moves.",
    moral: "You are ready. If you get stuck, Hint knows a best move.",
  },
};
