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
};
