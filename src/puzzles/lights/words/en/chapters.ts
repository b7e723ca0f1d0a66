/** Each chapter's name; its idea, on the map and under the board until the first move; and its method. */
export default {
  "First light": [
    "First light",
    "Turn every light off. A press flips a square and its neighbors.",
    "spot the crosses",
  ],
  Mirrors: ["Mirrors", "The board is symmetric, so try each press on its twin too.", "symmetry"],
  Pictures: ["Pictures", "Each picture is a few crosses, laid over each other.", "counting"],
  "Cut-outs": [
    "Cut-outs",
    "A cross stops at a gap. Tips and corners give the first clues.",
    "counting",
  ],
  "New moves": [
    "New moves",
    "The cross is gone. Look for the new shape among the lights.",
    "supposing",
  ],
  Wraparound: [
    "Wraparound",
    "The edges are joined. Look for a cross that is split between two sides.",
    "supposing",
  ],
  Switchboard: [
    "Switchboard",
    "Switches do the work. Start from a lamp that few of them reach.",
    "one lamp",
  ],
  Locks: ["Locks", "The short way is locked. Find the long way round.", "supposing"],
  Stencils: [
    "Stencils",
    "Finish the picture. Only the lamps that differ from it matter.",
    "supposing",
  ],
  "Three states": [
    "Three states",
    "A lamp at 2 is one step from going out, and a lamp at 1 is two.",
    "count the steps",
  ],
  "Live wires": [
    "Live wires",
    "Order matters. Light a lamp before you need to press it.",
    "squares, then order",
  ],
  Blackout: [
    "Blackout",
    "Four sets of presses clear each board. Find the shortest.",
    "read the bottom row",
  ],
  "One lamp": [
    "One lamp",
    "Find a lamp that only one square can still change. Lit: press that square. Dark: never.",
    "one lamp",
  ],
  "Two lamps": [
    "Two lamps",
    "Find two lamps that only one square tells apart. Press it if just one of them is lit.",
    "two lamps",
  ],
  "Three lamps": [
    "Three lamps",
    "Find three lamps that only one square changes an odd number of. Press it if an odd number are lit.",
    "three lamps",
  ],
  Counting: [
    "Counting",
    "When lit lamps far apart use up par, a square that reaches none of them is never pressed.",
    "counting",
  ],
};
