/** lessons.test.ts proves what each lesson claims. */
export default {
  "any-region": {
    title: "Touch any region",
    task: "Pick a color, then touch a region to give it that color. Make the board one color, in one move.",
    moral: "That is the whole game. Par is the fewest moves that can do it.",
  },
  middle: {
    title: "Start in the middle",
    task: "A region joins every neighbor of its new color. Find the stripe that can join two at once.",
    moral: "From the middle, each move reaches both ways.",
  },
  "two-places": {
    title: "Two places",
    task: "You need not stay with one region. Playing just one takes four moves here. Do it in three.",
    moral: "A move elsewhere can set up a larger one.",
  },
  goal: {
    title: "A goal color",
    task: "Some boards must end in one color, shown by their frame. Make this one Gold, in two moves.",
    moral: "Join first, and recolor last. If you get stuck, Hint knows a best move.",
  },
};
