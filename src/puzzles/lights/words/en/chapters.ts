/** Each chapter's name, and its idea: on the map, and under the board until the first move. */
export default {
  "First light": ["First light", "Turn every light off. A press flips a square and its neighbors."],
  Mirrors: ["Mirrors", "The board is symmetric, so try each press on its twin too."],
  Pictures: ["Pictures", "Each picture is a few crosses, laid over each other."],
  "Cut-outs": ["Cut-outs", "A cross stops at a gap. Tips and corners give the first clues."],
  "New moves": ["New moves", "The cross is gone. Look for the new shape among the lights."],
  Wraparound: [
    "Wraparound",
    "The edges are joined. Look for a cross that is split between two sides.",
  ],
  Locks: ["Locks", "The short way is locked. Find the long way round."],
  Stencils: ["Stencils", "Finish the picture. Only the lamps that differ from it matter."],
  "Three states": [
    "Three states",
    "A lamp has two steps before it goes out, so some squares need two presses.",
  ],
  "Live wires": ["Live wires", "Order matters. Light a lamp before you need to press it."],
  Switchboard: ["Switchboard", "Switches do the work. Start from a lamp that few of them reach."],
  Blackout: ["Blackout", "Four sets of presses clear each board. Find the shortest."],
};
