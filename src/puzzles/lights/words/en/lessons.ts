/** Each lesson's claim is proved beside its board. */
export default {
  cross: {
    title: "A press flips a cross",
    task: "A press flips a square and its neighbors. Press the middle of each lit cross; edges cut them short.",
    moral: "Five squares inside, four on an edge, three in a corner.",
  },
  twice: {
    title: "Twice cancels",
    task: "Someone pressed the top-left square by mistake. Press it again to cancel that, then finish.",
    moral: "So a shortest solution never presses a square twice.",
  },
  order: {
    title: "Order doesn’t matter",
    task: "Two presses clear this board, and their crosses overlap in the middle. Make them in either order.",
    moral: "Only which squares you press matters, never when.",
  },
  chase: {
    title: "Chase the lights",
    task: "Press the square under each lit one, a row at a time from the top. It pushes the lights down and out.",
    moral: "A chase always clears every row but the last.",
  },
  "bottom-row": {
    title: "Read the bottom row",
    task: "A chase left squares 1, 3 and 4 lit. That calls for square 5 of the top row: press it, then chase again.",
    moral: "There are just seven such bottom rows. In a game, Tutor reads them with you.",
  },
  quiet: {
    title: "Quiet patterns",
    task: "The nine rings clear this board. With the three lit squares below, they make a set that changes nothing. So those three do the same job: press them.",
    moral: "Clear first, shorten later. If you get stuck, press Tutor.",
  },
  "one-lamp": {
    title: "One lamp",
    task: "Only one unlocked square can change the ringed lamp. It is lit, so press that square, then finish.",
    moral:
      "Had the lamp been dark, you would never press that square. Pencil keeps track of those.",
  },
  "two-lamps": {
    title: "Two lamps",
    task: "One ringed lamp is lit and one is dark. Only one square changes one without the other: press it, then finish.",
    moral: "Had the two been alike, you would never press that square.",
  },
  "three-lamps": {
    title: "Three lamps",
    task: "An odd number of the ringed lamps are lit. Every square changes two of them or none, except one: press it, then finish.",
    moral: "Changing two keeps an odd number odd, so only that square can help.",
  },
  counting: {
    title: "Counting",
    task: "Par is 2, and no square reaches both ringed lamps. So each takes one press, and a square that reaches neither is never pressed.",
    moral: "When lit lamps far apart use up par, every other square is ruled out.",
  },
  suppose: {
    title: "Supposing",
    task: "Two squares can put out the ringed lamp. Suppose it is the first, and follow that along: the last lamp stays lit. So press the second.",
    moral: "When one way fails, the other is certain. Pencil lets you try it for free.",
  },
  mirror: {
    title: "Symmetry",
    task: "The right half mirrors the left. Find a press for one half, then press its twin.",
    moral: "On a symmetric board, try pairs first: it halves the search.",
  },
  steps: {
    title: "Count the steps",
    task: "A lamp at 2 goes out in one step, and a lamp at 1 in two. So press one corner once, and the other twice.",
    moral: "Three presses of a square change nothing, so two is the most that it needs.",
  },
  "light-first": {
    title: "Squares, then order",
    task: "The three squares of the middle row clear this board, but only a lit one can be pressed. Start with the one that lights the others.",
    moral: "Find the squares first, then an order in which each is lit at its turn.",
  },
};
